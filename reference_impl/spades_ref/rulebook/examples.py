"""Worked examples of the cards. The cards are chosen here, and every winner comes from the reference."""

from collections.abc import Iterator, Sequence

from spades_ref.cards import CLUBS, RANKS, SPADES, Card
from spades_ref.rulebook.document import BookSentence, Cards, Paragraph, ShownCard
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.play import breaks_spades, opens_with_lowest_clubs, winning_place
from spades_ref.rulesets.ruleset import Ruleset

# Cut to the number of players. The first has a high discard that loses, and the second a low trump that wins.
_TRICKS = (("9H", "AC", "KH", "4H", "JH", "6H"), ("KD", "3S", "AD", "7D", "5D", "9D"))
_LOWEST_CLUBS = ("2C", "KH", "9C", "4C", "7C", "6C")


def trump_order(words: Wording) -> Iterator[Cards]:
    deck = words.rules.deck
    if spades := dict.fromkeys(reversed(deck.of_suit(deck.cards, SPADES))):
        yield Cards(words.say("trumps"), [ShownCard(words.language.card(card)) for card in spades])


def tricks(words: Wording) -> Iterator[Cards]:
    for wanted in _TRICKS:
        yield _trick(words, "story", _nearest_cards(words.rules, wanted[: words.rules.players]))


def lowest_clubs(words: Wording) -> Iterator[Cards]:
    rules = words.rules
    trick = _nearest_cards(rules, _LOWEST_CLUBS[: rules.players])
    if opens_with_lowest_clubs(rules) and rules.deck.suit[trick[0]] == CLUBS:
        yield _trick(words, "lowest_clubs", trick, first=True)


def first_trick_spade(words: Wording) -> Iterator[Paragraph]:
    """Yield a trick that breaks spades only if it is not the first, where there is such a trick."""
    rules = words.rules
    trick = _nearest_cards(rules, _TRICKS[1][:2])
    breaks_only_later = breaks_spades(rules, trick) and not breaks_spades(rules, trick, first=True)
    if breaks_only_later and rules["play.spade_lead"] == "once_broken":
        yield Paragraph([BookSentence(words.say("trick.breaks_nothing", led=trick[:1], best=trick[1:]))])


def _trick(words: Wording, passage: str, trick: list[Card], first: bool = False) -> Cards:
    rules = words.rules
    winner = winning_place(rules, trick, first)
    roles = {0: "leads", winner: "wins" if winner else "leads_and_wins"}
    shown = [
        ShownCard(
            words.language.card(card),
            words.say("trick.player", number=place + 1),
            words.say(f"trick.{roles[place]}") if place in roles else (),
            place == winner,
        )
        for place, card in enumerate(trick)
    ]
    suits = [rules.deck.suit[card] for card in trick]
    story = words.say(
        f"trick.{passage}",
        led=trick[:1],
        lacking=next((place + 1 for place, suit in enumerate(suits) if suit != suits[0]), None),
        trumped=suits[winner] == SPADES,
        winner=winner + 1,
        best=[trick[winner]],
    )
    return Cards(story, shown)


def _nearest_cards(rules: Ruleset, wanted: Sequence[Card]) -> list[Card]:
    """Return these cards, or the most like them that this deck has."""
    deck, left, chosen = rules.deck, list(rules.deck.cards), []
    for rank, suit in ((RANKS.index(card[0]), card[1]) for card in wanted):
        chosen.append(min(left, key=lambda card: (deck.suit[card] != suit, abs(deck.rank[card] - rank))))
        left.remove(chosen[-1])
    return chosen
