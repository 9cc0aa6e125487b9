"""The hand that one row of a score sheet records."""

from spades_ref.errors import InputError
from spades_ref.records.model import HandRecord
from spades_ref.records.sheets import cells
from spades_ref.records.sheets.cells import Call
from spades_ref.records.sheets.rows import Row, seat_named
from spades_ref.records.words import quoted
from spades_ref.rules import bidding
from spades_ref.rules.scoring import HandResult
from spades_ref.rulesets.ruleset import Ruleset

_FIGURES = ("points", "scores", "bags")


def read_hand(row: Row, rules: Ruleset) -> HandRecord:
    """Return the row's hand. Raises InputError."""
    row.require_whole()
    hand = read_play(row, rules)
    hand.dealer, hand.time_called = _dealer(row, rules), row.time_called()
    hand.points, hand.scores, hand.bags = (row.figures(kind, rules.sides) for kind in _FIGURES)
    hand.cells = {key: row.grid.place_of(index) for key, index in row.header.indexes.items()}
    for seat, taken in enumerate(hand.tricks or ()):
        side = rules.side_of(seat)
        if taken is None and not any(row.cell(kind, side) for kind in ("points", "scores")):
            raise row.refuse("tricks", side, nil_tricks_needed(rules, hand, side))
    return hand


def read_play(row: Row, rules: Ruleset) -> HandRecord:
    """Return the hand with its offences, its bids and its tricks alone. Raises InputError."""
    hand = HandRecord(lines={"": row.place.line}, offences=row.offences(rules))
    _read_bids(row, rules, hand)
    if any(row.cell("tricks", seat) for seat in range(rules.players)):
        _read_tricks(row, rules, hand)
    elif not _may_be_unplayed(rules, hand):
        raise row.refuse("tricks", 0, "the row has bids but no tricks.")
    return hand


def result_of(hand: HandRecord) -> HandResult:
    bids = hand.bids or ()
    blind = [seat in hand.blind for seat in range(len(bids))]
    return HandResult.of(bids, [taken or 0 for taken in hand.tricks or ()], blind, hand.offences)


def nil_tricks_needed(rules: Ruleset, hand: HandRecord, side: int) -> str:
    """Return the sentences that ask for a nil bidder's own tricks."""
    total = sum(result_of(hand).tricks[side :: rules.sides])
    return (
        f"the sheet does not say how many of the side's {total} tricks the nil bidder took. "
        f'Write each partner\'s tricks in the order of their bids, as in "0+{total}" if "Nil+4" was made.'
    )


def _may_be_unplayed(rules: Ruleset, hand: HandRecord) -> bool:
    """Return whether the bids, in some order, throw the hand in, or an offence may have ended it."""
    auction = result_of(hand).auction
    orders = [auction[first:] + auction[:first] for first in range(len(auction))]
    penalties = [rules.penalty(name) for _, name in hand.offences]
    return any(bidding.is_thrown_in(rules, order) for order in orders) or any(
        penalty.result != "none" or penalty.second == "loses" for penalty in penalties
    )


def _dealer(row: Row, rules: Ruleset) -> int | None:
    if not (text := row.cell("dealer")):
        return None
    if (seat := seat_named(text, rules)) is None:
        raise row.refuse("dealer", 0, f"expected the dealer's seat, not {quoted(text)}.")
    return seat


def _unreadable(row: Row, kind: str, owner: int, wanted: str) -> InputError:
    text = row.cell(kind, owner)
    advice = " A spreadsheet has made it a date. Format the column as text, and type it again."
    return row.refuse(kind, owner, f"expected {wanted}, not {quoted(text)}.{advice * cells.is_date(text)}")


def _read_bids(row: Row, rules: Ruleset, hand: HandRecord) -> None:
    calls: list[Call | None] = [None] * rules.players
    for seat in range(rules.players):
        if not (text := row.cell("bids", seat)):
            continue
        seats = rules.seats_of(seat) if row.is_by_side("bids", seat) else range(seat, seat + 1)
        written = cells.calls(text)
        if not written or len(written) > len(seats):
            raise _unreadable(row, "bids", seat, 'a bid, such as 4, nil or "blind nil"')
        for place, call in zip(seats, _binding(rules, written)):
            calls[place] = call
    if not any(calls) and bidding.is_unbid(rules, 0):
        return
    hand.bids = tuple(call[0] if call else None for call in calls)
    hand.blind = tuple(seat for seat, call in enumerate(calls) if call and call[1])
    for seat in bidding.yet_to_bid(rules, result_of(hand).auction, 0):
        side = rules.side_of(seat)
        own = [call for call in calls[side :: rules.sides] if call]
        if not row.is_by_side("bids", side):
            raise row.refuse("bids", seat, f"{rules.seat_name(seat)}'s bid is missing.")
        if not own:
            raise row.refuse("bids", side, "the bid is missing.")
        if not _is_a_whole_contract(rules, own):
            raise row.refuse("bids", side, 'each partner\'s bid is needed here, as in "3+4" or "Nil+4".')
        hand.by_side = ("bids",)


def _binding(rules: Ruleset, written: list[Call]) -> list[Call | None]:
    """Return a side's bids without any that only advised, since a sheet's cell gives their order."""
    if bidding.bids_add_up(rules) or len(written) == 1:
        return [*written]
    sizes = [tricks for tricks, _ in written if not bidding.is_nil(rules, tricks)]
    if rules["bidding.form"] == "side":
        return [(sum(sizes), any(blind for _, blind in written))]
    last = max((at for at, call in enumerate(written) if not bidding.is_nil(rules, call[0])), default=0)
    return [call if at == last or bidding.is_nil(rules, call[0]) else None for at, call in enumerate(written)]


def _is_a_whole_contract(rules: Ruleset, own: list[Call]) -> bool:
    """Return whether these bids are enough to score a side, though some partner's is not given."""
    if rules.scores_partners_apart or (
        rules.blind_by_seat and any(tricks and blind for tricks, blind in own)
    ):
        return False
    nils = sum(bidding.is_nil(rules, tricks) for tricks, _ in own)
    return len(own) - nils == 1 and (rules["bidding.mode"] != "suicide" or bool(nils))


def _read_tricks(row: Row, rules: Ruleset, hand: HandRecord) -> None:
    tricks: list[int | None] = [0] * rules.players
    blank, total = [], 0
    for seat in range(rules.players):
        seats = rules.seats_of(seat) if row.is_by_side("tricks", seat) else range(seat, seat + 1)
        text = row.cell("tricks", seat)
        written = cells.counts(text) if text else [0]
        if not written or len(written) not in (1, len(seats)):
            raise _unreadable(row, "tricks", seat, "a whole number")
        blank += [seat] * (not text and row.column("tricks", seat) is not None)
        total += sum(written)
        if len(written) < len(seats):
            tricks[seat :: rules.sides] = _shared_out(row, rules, hand, seat, written[0])
            hand.by_side = (*(kind for kind in hand.by_side if kind != "tricks"), "tricks")
        elif text:
            for place, count in zip(seats, written):
                tricks[place] = count
    if blank and total != rules.tricks:  # otherwise an empty cell can only be 0
        raise row.refuse("tricks", blank[0], "the tricks are missing. Write 0 for none.")
    hand.tricks = tuple(tricks)


def _shared_out(row: Row, rules: Ruleset, hand: HandRecord, side: int, total: int) -> list[int | None]:
    """Return a side's tricks by seat: all with one partner, but for a nil's, which may be unknown."""
    auction, seats = result_of(hand).auction, rules.seats_of(side)
    if len(bidding.binding_bids(rules, auction, side)) > 1 and rules.scores_partners_apart:
        raise row.refuse("tricks", side, 'each partner\'s tricks are needed here, as in "3+4".')
    nils = [seat for seat in bidding.nil_bidders(rules, auction) if seat in seats]
    taken = (row.figures("nil_tricks", rules.sides) or [None] * rules.sides)[side] if len(nils) == 1 else None
    if taken is not None and not 0 <= taken <= total:
        raise row.refuse("nil_tricks", side, f"a nil cannot take {taken} of its side's {total} tricks.")
    taken = 0 if total <= 0 else taken
    holder = next((seat for seat in seats if seat not in nils), side)
    return [total - (taken or 0) if seat == holder else taken if seat in nils else 0 for seat in seats]
