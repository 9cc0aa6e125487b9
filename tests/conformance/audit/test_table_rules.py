"""Games under the rules that published tables add: kitties, lowest clubs, and forms of bids and exchanges."""

from dataclasses import replace
from random import Random

import pytest

from audited import audit_games, audit_sheet
from recorded_games import as_sheet, random_record, with_gaps
from spades_conformance.audit.run import audit
from spades_ref import load_ruleset
from spades_ref.records import HandRecord, PassRecord
from written_hands import a_hand, game_of

JOKERS = {"deck.top_trumps": "[BJ, LJ]"}
TABLES = {
    "dealer's kitty": JOKERS | {"deal.kitty": "dealer", "bidding.mode": "whiz", "blind_nil.points": "200"},
    "lowest clubs": JOKERS | {"deal.kitty": "lowest_club", "play.first_lead": "all_lowest_clubs"},
    "bidder's kitty": JOKERS | {"deal.kitty": "highest_bidder", "nil.exchange": "2", "bidding.mode": "whiz"},
    "redeals": {
        "deal.redeal": "[one_spade, no_honours]",
        "deal.after_redeal": "next_dealer",
        "bidding.total_min": "9",
        "play.first_trick_breaks": "false",
        "penalties.renege.points": "25",
    },
    "blind after a partner": {"blind_bid.min": "4", "blind_bid.max": "7", "blind_bid.unseen_by": "bidder"},
    "each seat alone": {
        "blind_bid.min": "3",
        "blind_bid.form": "seat",
        "contract.scored": "alone",
        "penalties.renege.tricks": "2",
        "penalties.renege.to_opponents": "true",
    },
    "exchanges": {
        "nil.exchange": "2",
        "blind_nil.points": "200",
        "blind_nil.exchange": "3",
        "nil.exchange_order": "at_once",
        "nil.exchange_optional": "true",
        "nil.exchange_both": "true",
    },
    "big bids and nils": {
        "big_bid.from": "6",
        "big_bid.bonus": "50",
        "big_bid.exact": "true",
        "nil.lost": "50",
        "nil.failure": "sets_contract",
    },
    "an event": {
        "penalties.renege.result": "set_and_made",
        "penalties.renege.second": "loses",
        "end.minutes": "30",
        "end.min_hands": "2",
        "end.first_hand_min": "4",
    },
}
DEALERS_KITTY = load_ruleset("classic", [*JOKERS.items(), ("deal.kitty", "dealer")])


def summaries(report):
    return [(finding.place, finding.summary) for finding in report.findings]


def clauses_of(report):
    return [finding.clause for finding in report.findings]


@pytest.mark.parametrize("table", TABLES)
def test_the_references_games_audit_clean_as_records_and_as_sheets(tmp_path, table):
    settings, random = [*TABLES[table].items()], Random(table)
    rules = load_ruleset("classic", settings)
    games = [random_record(rules, seed, 3) for seed in range(3)]
    assert summaries(audit_games(tmp_path, *games, *[with_gaps(game, random) for game in games * 2])) == []
    for game, has_dealer in zip(games, (True, True, False)):
        (tmp_path / "sheet.csv").write_text(as_sheet(rules, game, has_dealer))
        result = audit([tmp_path / "sheet.csv"], "classic", settings)
        assert (result.problems, summaries(result.reports[0])) == ([], [])


@pytest.mark.parametrize("table", TABLES)
def test_a_changed_total_is_found(tmp_path, table):
    game = random_record(load_ruleset("classic", [*TABLES[table].items()]), 0, 3)
    hand = [hand for hand in game.hands if hand.scores][-1]
    hand.points, hand.scores = None, (hand.scores[0] + 7, hand.scores[1])
    (finding,) = audit_games(tmp_path, replace(game, over=None, winner=None)).findings
    assert finding.got.split()[0] == str(hand.scores[0])


def test_a_discard_is_by_the_right_seat_of_the_right_number_of_its_own_cards(tmp_path):
    game = random_record(DEALERS_KITTY, 0, 1)
    (hand,) = game.hands
    assert audit_games(tmp_path, game).clauses["kitty"] == "passed"
    seat, cards = hand.discard
    norths = hand.deal[0][:2]
    for discard in (PassRecord(0, norths), PassRecord(seat, cards[:1]), PassRecord(seat, norths)):
        wrong = replace(game, hands=(replace(hand, discard=discard, plays=()),))
        assert clauses_of(audit_games(tmp_path, wrong)) == ["kitty"]


def test_a_discard_needs_a_kitty(tmp_path):
    (finding,) = audit_games(tmp_path, game_of(HandRecord(discard=PassRecord(3, ("2C",))))).findings
    assert (finding.clause, finding.expected) == ("kitty", "no kitty")


def test_a_discarded_card_cannot_be_played(tmp_path):
    game = random_record(DEALERS_KITTY, 0, 1)
    (hand,) = game.hands
    first = hand.plays[0]
    played = first.cards[(hand.discard.seat - first.leader) % 4]
    hand.discard = PassRecord(hand.discard.seat, (played, hand.discard.cards[0]))
    assert clauses_of(audit_games(tmp_path, game)) == ["own-card"]


def test_the_seat_that_took_the_kitty_cannot_bid_blind(tmp_path):
    rules = {"deck__top_trumps": "[BJ, LJ]", "deal__kitty": "dealer", "blind_nil__points": "200"}
    by_dealer, by_north = (
        game_of(HandRecord(3, bids=bids, blind=(bids.index(0),))) for bids in [(3, 3, 3, 0), (0, 3, 3, 3)]
    )
    assert clauses_of(audit_games(tmp_path, by_dealer, **rules)) == ["blind-nil"]
    assert clauses_of(audit_games(tmp_path, by_north, **rules)) == []


@pytest.mark.parametrize(
    ("passes", "needs"),
    [
        ([(0, ("AC",)), (2, ("AC",))], {"nil__exchange_order": "in_turn"}),
        ([(0, ())], {"nil__exchange_optional": "true"}),
    ],
    ids=["a card passed back", "declined"],
)
def test_an_exchange_keeps_to_the_tables_form(tmp_path, passes, needs):
    hand = a_hand(bids=(0, 2, 3, 3), passes=tuple(PassRecord(*each) for each in passes), points=None)
    game, strict = game_of(replace(hand, scores=None, bags=None)), {"nil__exchange_order": "at_once"}
    assert clauses_of(audit_games(tmp_path, game, nil__exchange="1", **strict)) == ["nil-exchange"]
    assert clauses_of(audit_games(tmp_path, game, nil__exchange="1", **needs)) == []


def test_bids_scored_alone_need_no_dealer(tmp_path):
    # North makes 3 with an overtrick and South is set on 4; East makes 2, and West makes 3 with two over.
    report = audit_sheet(tmp_path, "NS total,EW total", "3,2,4,3,4,2,2,5,-9,52", contract__scored="alone")
    assert (report.findings, [side["points"] for side in report.running_score[0]["sides"]]) == ([], [-9, 52])
