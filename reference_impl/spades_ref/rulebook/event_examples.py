"""Worked examples of offences and of the endings of a timed or judged game, all settled by the reference."""

from collections.abc import Iterator
from dataclasses import replace

from spades_ref.rulebook.document import BookSentence, Paragraph, Table, Text, number
from spades_ref.rulebook.positions import auctions, contract_size, everyday, tricks_for
from spades_ref.rulebook.score_examples import story
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.ending import outcome
from spades_ref.rules.penalties import Offence, forfeits
from spades_ref.rules.scoring import HandResult, Standing, score_hand


def offences(words: Wording) -> Iterator[Table]:
    """Yield one hand's scores with no offence and with each. The offenders are over, the others short."""
    rules = words.rules
    if not rules.offences or not (ours := everyday(rules)):
        return
    our_tricks = tricks_for(rules, ours, min(2, rules.tricks - contract_size(rules, ours)))
    rest = rules.tricks - sum(our_tricks)
    contracts = [auction for auction in auctions(rules) if contract_size(rules, auction)]
    theirs = min(contracts, key=lambda auction: abs(contract_size(rules, auction) - rest - 1))
    their_tricks = tricks_for(rules, theirs, rest - contract_size(rules, theirs))
    # Theirs were worked out for the first side, and move one seat on.
    hand = HandResult(
        (*ours, *(bid._replace(seat=bid.seat + 1) for bid in theirs)),
        tuple(our_tricks[seat] + their_tricks[seat - 1] for seat in range(rules.players)),
    )
    rows = [_row(words, words.say("offence_example.none"), hand)]
    for name in rules.offences:
        label, offence = words.language.offence(name), Offence(0, name)
        rows.append(_row(words, label, replace(hand, offences=(offence,))))
        if forfeits(rules, [offence] * 2) != forfeits(rules, [offence]):
            again = words.say("offence_example.again", offence=label)
            rows.append(_row(words, again, replace(hand, offences=(offence, offence))))
    about = words.say(
        "offence_example.about",
        ours=story(words, ours, our_tricks),
        theirs=story(words, theirs, their_tricks),
    )
    sides = [words.say("offence_example.side", number=side) for side in (1, 2)]
    yield Table(about, [words.say("offence_example.offence"), *sides], rows)


def _row(words: Wording, label: Text, hand: HandResult) -> list[Text]:
    if forfeits(words.rules, hand.offences):
        return [label, words.say("offence_example.loses"), ()]
    return [label, *(number(side.points, True) for side in score_hand(words.rules, hand)[:2])]


def first_hand(words: Wording) -> Iterator[Paragraph]:
    """Yield a first hand in which the first side is one trick under the minimum."""
    rules = words.rules
    if rules["end.first_hand_min"] is None:
        return
    tricks = [rules["end.first_hand_min"] - 1] + [0] * (rules.players - 1)
    for trick in range(rules.tricks - tricks[0]):
        tricks[1 + trick % (rules.sides - 1)] += 1
    after = Standing.start(rules).after(rules, HandResult((), tuple(tricks)))
    taken = words.language.listing([*map(number, tricks[: rules.sides])])
    told = words.say("ending_example.first_hand", taken=taken, over=outcome(rules, after).over)
    yield Paragraph([BookSentence(told)])


def clock(words: Wording) -> Iterator[Paragraph]:
    """Yield a game that time is called in, short of its target; and first one that has had too few hands."""
    rules = words.rules
    if rules["end.minutes"] is None:
        return
    lead = (rules["end.target"] or 50 * rules["contract.points"]) // 2
    scores = [lead - side * lead // 10 for side in range(rules.sides)]
    totals = words.language.listing([*map(number, scores)])
    least = rules["end.min_hands"]
    for hands in (least - 1, least) if least else (min(3, rules["end.hands"] or 3),):
        if hands:
            over, winner, _ = outcome(
                rules, Standing.start(rules, scores)._replace(hands=hands, time_called=True)
            )
            side = None if winner is None else winner + 1
            told = words.say("ending_example.clock", hand=hands, totals=totals, over=over, winner=side)
            yield Paragraph([BookSentence(told)])
