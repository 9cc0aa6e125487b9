"""Worked scores. The hands are chosen here, and every score comes from the reference."""

from collections.abc import Iterator, Sequence

from spades_ref.rulebook.document import Ledger, Table, Text, joined, number
from spades_ref.rulebook.positions import (
    Bids,
    alone_at_table,
    auctions,
    contract_size,
    everyday,
    first_contract,
    tricks_for,
    with_blind_bid,
    with_nils,
)
from spades_ref.rulebook.score_lines import line_label
from spades_ref.rulebook.wording import Wording
from spades_ref.rules.bidding import Bid, binding_bids, nil_bidders
from spades_ref.rules.contracts import contracts_of
from spades_ref.rules.ending import outcome
from spades_ref.rules.scoring import SideScore, Standing, score_hand, score_side
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.ruleset import Ruleset

_SCORE_ROWS = 13


def contracts(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if auction := everyday(rules):
        limit = rules["contract.overtrick_limit"]
        over = min(2, rules.tricks - contract_size(rules, auction), 2 if limit is None else limit)
        yield _ledger(words, "made", auction, tricks_for(rules, auction, over))
        short = tricks_for(rules, auction, -1)
        if len(contracts_of(rules, auction, short, 0)) > 1:
            short[binding_bids(rules, auction, 0)[1].seat] += 1  # the partner's spare trick is no help
            yield _ledger(words, "alone", auction, short)
        else:
            yield _ledger(words, "set", auction, short)


def big_bids(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if rules["big_bid.from"] and (auction := everyday(rules, rules["big_bid.from"])):
        yield _ledger(words, "big_made", auction, tricks_for(rules, auction))
        if rules["big_bid.exact"] and first_contract(rules, auction) < rules.tricks:
            yield _ledger(words, "big_over", auction, tricks_for(rules, auction, 1))


def boston(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if clauses()["boston"].in_force(rules):
        # A limit on overtricks may set the least such contract.
        for least in (rules.boston_bid, rules.tricks):
            if auction := everyday(rules, least):
                tricks = tricks_for(rules, auction, rules.tricks - first_contract(rules, auction))
                if _score(rules, auction, tricks).boston:
                    yield _ledger(words, "boston", auction, tricks)
                    return


def blind_bids(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if auction := with_blind_bid(rules):
        yield _ledger(words, "blind_made", auction, tricks_for(rules, auction))
        yield _ledger(words, "blind_set", auction, tricks_for(rules, auction, -1))


def nils(words: Wording) -> Iterator[Ledger]:
    rules = words.rules
    if auction := with_nils(rules, 1):
        yield _ledger(words, "nil_made", auction, tricks_for(rules, auction))
        # The partner falls a trick short, unless the point is what the nil does by itself.
        has_room = contract_size(rules, auction) < rules.tricks
        over = 0 if has_room and clauses()["nil-sets"].in_force(rules) else -1
        yield _ledger(words, "nil_failed", auction, tricks_for(rules, auction, over, nil_tricks=1))
    if rules["nil.both"] == "together" and (auction := with_nils(rules, 2)):
        yield _ledger(words, "both_nil", auction, tricks_for(rules, auction, nil_tricks=1))


def bag_penalty(words: Wording) -> Iterator[Ledger]:
    rules, limit = words.rules, words.rules["bags.limit"]
    if limit and (auction := everyday(rules)):
        for over, carried in ((3, max(limit - 2, 0)), (1, limit - 1)):
            if contract_size(rules, auction) + over <= rules.tricks:
                tricks = tricks_for(rules, auction, over)
                if any(
                    line.clause == "bag-penalty" for line in _score(rules, auction, tricks, carried).lines
                ):
                    yield _ledger(words, "bags", auction, tricks, carried)
                    return


def score_table(words: Wording) -> Iterator[Table]:
    """Yield a table of what each contract scores, by how far over or under it a side ends."""
    rules = words.rules
    sizes = sorted({first_contract(rules, auction) for auction in auctions(rules)} - {0})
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
    auction = (Bid(0, size),)
    lines = score_side(
        rules, alone_at_table(rules, auction, tricks_for(rules, auction, taken - size)), 0
    ).lines
    return number(sum(line.points for line in lines if line.clause != "bag-penalty"))


def story(words: Wording, auction: Bids, tricks: Sequence[int], carried: int = 0) -> Text:
    """Return what a side bid and took."""
    rules, listing = words.rules, words.language.listing
    speaks_for_side = rules["bidding.form"] == "second_binds" and not nil_bidders(rules, auction)
    return words.say(
        "example.story",
        bidder_count=1 if speaks_for_side else len(auction),
        bids=listing([number(bid.tricks) for bid in auction]),
        blind=auction[0].blind,
        contract=contract_size(rules, auction),
        taken=listing([number(tricks[bid.seat]) for bid in auction]),
        total=sum(tricks),
        carried=carried,
    )


def _score(rules: Ruleset, auction: Bids, tricks: Sequence[int], carried: int = 0) -> SideScore:
    return score_hand(rules, alone_at_table(rules, auction, tricks), [carried] + [0] * (rules.sides - 1))[0]


def _ledger(words: Wording, kind: str, auction: Bids, tricks: Sequence[int], carried: int = 0) -> Ledger:
    rules = words.rules
    score = _score(rules, auction, tricks, carried)
    after = Standing.start(rules).after(rules, alone_at_table(rules, auction, tricks))
    has_failed_nil = any(tricks[seat] for seat in nil_bidders(rules, auction))
    result = words.say(
        "example.result",
        carried=carried,
        bags_left=score.bags,
        set_by_nil=has_failed_nil and score.is_set and clauses()["nil-sets"].in_force(rules),
        wins="boston" in outcome(rules, after).clauses,
    )
    rows = [(line_label(words, line), number(line.points, True)) for line in score.lines]
    total = (words.say("example.total"), number(score.points, True))
    told = joined([story(words, auction, tricks, carried), result])
    return Ledger(words.say(f"example.{kind}", story=told), [*rows, total])
