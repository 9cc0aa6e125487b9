"""Worked examples of the deal and the bidding, all settled by the reference.

Players are numbered in the order of play, and the last of them deals.
"""

from collections.abc import Iterator
from random import Random

from spades_ref.rulebook.document import BookSentence, Cards, Paragraph, ShownCard, Text
from spades_ref.rulebook.wording import Wording
from spades_ref.rules import bidding, dealing
from spades_ref.rules.bidding import Bid
from spades_ref.rules.kitty import has_kitty, taker
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset


def redeal(words: Wording) -> Iterator[Cards]:
    """Yield a hand that may claim a new deal, on the last of the table's grounds."""
    rules = words.rules
    if not rules["deal.redeal"]:
        return
    ground, hand = rules.varied({"deal.redeal": rules["deal.redeal"][-1:]}), list[str]()
    for card in dealing.shuffled(rules, Random(1)):
        if len(hand) < rules.tricks and dealing.may_claim_redeal(ground, [*hand, card]):
            hand.append(card)
    if len(hand) == rules.tricks:
        dealer = _player(rules, dealing.next_dealer(rules, _dealer(rules), thrown_in=True))
        told = words.say("table_example.redeal", dealer=dealer)
        yield Cards(told, [ShownCard(words.language.card(card)) for card in rules.deck.sorted(hand)[::-1]])


def kitty(words: Wording) -> Iterator[Paragraph]:
    """Yield who takes the kitty when the second player has the lowest club and the highest bid."""
    rules = words.rules
    if has_kitty(rules):
        second = rules.after(0)
        hands = [rules.deck.cards if seat == second else () for seat in range(rules.players)]
        seat = taker(rules, _dealer(rules), [Bid(0, 1), Bid(second, 2)], hands)
        held = rules.tricks + rules.left_over
        yield _example(words.say("table_example.kitty", taker=_player(rules, seat), held=held))


def blind_range(words: Wording) -> Iterator[Paragraph]:
    """Yield what a player just far enough behind may bid blind, and whether a partner's look ends that."""
    rules = words.rules
    scores = _behind(rules, rules["blind_bid.behind_by"])
    if bids := [*filter(None, bidding.legal_blind_bids(rules, 0, (), scores))]:
        after_look = any(bidding.legal_blind_bids(rules, 0, (), scores, looked=[rules.sides]))
        told = words.say("table_example.blind", least=bids[0], most=bids[-1], after_look=after_look)
        yield _example(told)


def second_blind_nil(words: Wording) -> Iterator[Paragraph]:
    rules = words.rules
    if clauses()["blind-nil"].in_force(rules) and rules.two_nils and rules["blind_nil.per_side"]:
        partner, scores = rules.after(0, rules.sides), _behind(rules, rules["blind_nil.behind_by"])
        may = 0 in bidding.legal_blind_bids(rules, partner, [Bid(0, 0, blind=True)], scores)
        yield _example(words.say("table_example.blind_nil", partner=_player(rules, partner), may=may))


def exchange(words: Wording) -> Iterator[Paragraph]:
    """Yield the passes after the first player's nil, or after two nils where those exchange too."""
    rules = words.rules
    if not clauses()["nil-exchange"].in_force(rules):
        return
    blind, both = not rules["nil.exchange"], rules["nil.exchange_both"] and rules.two_nils
    auction = [Bid(0, 0, blind), Bid(rules.after(0, rules.sides), 0 if both else 1)]
    for due in bidding.exchanges(rules, auction)[:1]:
        told = words.say(
            "table_example.exchange",
            blind=blind,
            both=both,
            partner=_player(rules, due.taker),
            passed=due.cards,
            seen=due.is_seen_at_once(rules),
            may_decline=due.may_be_declined(rules),
        )
        yield _example(told)


def _example(text: Text) -> Paragraph:
    return Paragraph([BookSentence(text)])


def _behind(rules: Ruleset, points: int) -> list[int]:
    return [0] + [points] * (rules.sides - 1)


def _dealer(rules: Ruleset) -> int:
    return rules.after(0, -1)


def _player(rules: Ruleset, seat: int) -> int:
    return rules.round_from(0).index(seat) + 1
