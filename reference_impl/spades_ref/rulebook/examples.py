"""Worked examples. The positions are chosen here; every winner and every score comes from the reference."""

from collections.abc import Iterator, Sequence

from spades_ref.cards import RANKS, SPADES, Card
from spades_ref.rulebook.document import Cards, Ledger, ShownCard, Table, Text, number
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.bidding import Bid, bidders_a_side, bids_follow_cards, contract, is_nil, legal_bids
from spades_ref.rules.play import winning_place
from spades_ref.rules.scoring import HandResult, SideScore, score_hand, score_side
from spades_ref.rulesets.ruleset import Ruleset

# Cut to the number of players. The first has a high discard that loses, and the second a low trump that wins.
_TRICKS = (("9H", "AC", "KH", "4H", "JH", "6H"), ("KD", "3S", "AD", "7D", "5D", "9D"))
_SCORE_ROWS = 13


def trump_order(words: Wording) -> Iterator[Cards]:
    deck = words.rules.deck
    if spades := dict.fromkeys(reversed(deck.of_suit(deck.cards, SPADES))):
        yield Cards(words.say("trumps"), [ShownCard(words.language.card(card)) for card in spades])


def tricks(words: Wording) -> Iterator[Cards]:
    rules = words.rules
    for wanted in _TRICKS:
        trick = _nearest_cards(rules, wanted[: rules.players])
        winner = winning_place(rules, trick)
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
            "trick.story",
            led=trick[:1],
            lacking=next((place + 1 for place, suit in enumerate(suits) if suit != suits[0]), None),
            trumped=suits[winner] == SPADES,
            winner=winner + 1,
            best=[trick[winner]],
        )
        yield Cards(story, shown)


def _nearest_cards(rules: Ruleset, wanted: Sequence[Card]) -> list[Card]:
    """Return these cards, or the most like them that this deck has."""
    deck, left, chosen = rules.deck, list(rules.deck.cards), []
    for rank, suit in ((RANKS.index(card[0]), card[1]) for card in wanted):
        chosen.append(min(left, key=lambda card: (deck.suit[card] != suit, abs(deck.rank[card] - rank))))
        left.remove(chosen[-1])
    return chosen


def contracts(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if auction := _auction(rules, nil=False):
        size, limit = _size(rules, auction), rules["contract.overtrick_limit"]
        over = min(2, rules.tricks - size, 2 if limit is None else limit)
        yield _ledger(words, "made", auction, size + over)
        yield _ledger(words, "set", auction, size - 1)


def nils(words: Wording) -> Iterator[Ledger]:
    if auction := _auction(words.rules, nil=True):
        size = _size(words.rules, auction)
        yield _ledger(words, "nil_made", auction, size)
        yield _ledger(words, "nil_failed", auction, max(size - 1, 0), nil_tricks=1)


def bag_penalty(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if rules["bags.limit"] and (auction := _auction(rules, nil=False)):
        size, carried = _size(rules, auction), max(rules["bags.limit"] - 2, 0)
        for taken, bags in ((size + 3, carried), (size + 1, rules["bags.limit"] - 1)):
            if taken <= rules.tricks:
                score = _score(rules, _result(rules, auction, taken, 0), bags)
                if any(line.clause == "bag-penalty" for line in score.lines):
                    yield _ledger(words, "bags", auction, taken, carried=bags)
                    return


def score_table(words: Wording) -> Iterator[Table]:
    """Yield a table of what each contract scores, by how far over or under it a side ends."""
    rules = words.rules
    sizes = sorted({_size(rules, auction) for auction in _auctions(rules)} & {*range(1, rules.tricks + 1)})
    sizes = [size for row, size in enumerate(sizes) if row < _SCORE_ROWS or size == rules["big_bid.from"]]
    margins = range(-2, 4)
    head = [
        words.say("scores." + ("short" if margin < 0 else "over" if margin else "exact"), number=abs(margin))
        for margin in margins
    ]
    rows = [[number(size), *(_cell(rules, size, size + margin) for margin in margins)] for size in sizes]
    if rows:
        yield Table(words.say("scores.about"), [words.say("scores.contract"), *head], rows)


def _cell(rules: Ruleset, size: int, taken: int) -> Text:
    if not 0 <= taken <= rules.tricks:
        return ()
    lines = score_side(rules, _result(rules, (Bid(0, size),), taken, 0), 0).lines
    return number(sum(line.points for line in lines if line.clause != "bag-penalty"))


def _auctions(rules: Ruleset, made: tuple[Bid, ...] = ()) -> Iterator[tuple[Bid, ...]]:
    """Yield every way in which the first side may bid, given the right cards."""
    seats = rules.seats_of(0)[: bidders_a_side(rules)]
    if len(made) == len(seats):
        yield made
        return
    seat = seats[len(made)]
    hands: list[list[Card]] = [[]]
    if bids_follow_cards(rules):
        spades = rules.deck.of_suit(rules.deck.cards, SPADES)[sum(bid.tricks for bid in made) :]
        hands = [spades[:count] for count in range(len(spades) + 1)]
    for bid in sorted({bid for hand in hands for bid in legal_bids(rules, seat, hand, made)}):
        yield from _auctions(rules, (*made, Bid(seat, bid)))


def _auction(rules: Ruleset, nil: bool) -> tuple[Bid, ...]:
    """Return an everyday bidding that can be made: with one nil, or else with as few zeros as may be."""
    share = max(rules.tricks // rules.players, 1)

    def oddness(auction: tuple[Bid, ...]) -> tuple[int, int]:
        zeros = sum(not bid.tricks for bid in auction)
        return zeros, sum(abs(bid.tricks - share + place % 2) for place, bid in enumerate(auction))

    def suits(auction: tuple[Bid, ...]) -> bool:
        size = _size(rules, auction)
        if nil:
            return size <= rules.tricks and sum(is_nil(rules, bid.tricks) for bid in auction) == 1
        return 0 < size <= rules.tricks

    return min(filter(suits, _auctions(rules)), key=oddness, default=())


def _size(rules: Ruleset, auction: Sequence[Bid]) -> int:
    return contract(rules, [bid.tricks for bid in auction])


def _result(rules: Ruleset, auction: tuple[Bid, ...], taken: int, nil_tricks: int) -> HandResult:
    """Return the side's tricks shared between its bidders, and the rest given to an opponent."""
    tricks = [0] * rules.players
    takers = [bid.seat for bid in auction if not is_nil(rules, bid.tricks)]
    for trick in range(taken):
        tricks[takers[trick % len(takers)]] += 1
    for bid in auction:
        tricks[bid.seat] += nil_tricks * is_nil(rules, bid.tricks)
    tricks[1] = rules.tricks - sum(tricks)
    return HandResult(auction, tuple(tricks))


def _score(rules: Ruleset, result: HandResult, carried: int) -> SideScore:
    # The opponents are given a bid of what they take, so that no penalty of theirs is paid across.
    auction = (*result.auction, Bid(1, result.tricks[1]))
    return score_hand(rules, HandResult(auction, result.tricks), [carried] + [0] * (rules.sides - 1))[0]


def _ledger(
    words: Wording, kind: str, auction: tuple[Bid, ...], taken: int, nil_tricks: int = 0, carried: int = 0
) -> Ledger:
    rules, listing = words.rules, words.language.listing
    result = _result(rules, auction, taken, nil_tricks)
    score = _score(rules, result, carried)
    story = words.say(
        "example.story",
        bidder_count=len(auction),
        blind=False,
        set_by_nil=False,
        wins=False,
        bids=listing([number(bid.tricks) for bid in auction]),
        contract=_size(rules, auction),
        taken=listing([number(result.tricks[bid.seat]) for bid in auction]),
        total=taken + nil_tricks,
        carried=carried,
        bags_left=score.bags,
    )
    rows = [(words.say(f"example.line.{line.clause}"), number(line.points, True)) for line in score.lines]
    total = (words.say("example.total"), number(score.points, True))
    return Ledger(words.say(f"example.{kind}", story=story), [*rows, total])
