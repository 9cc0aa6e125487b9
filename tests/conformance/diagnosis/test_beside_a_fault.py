"""What a report says of the other clauses, when an engine has a fault or a house rule already."""

import shapes
from faults.classic_engine import Engine, of_suit, questioned
from faults.measure import EIGHTH, run
from faults.mixtures import UNPAID_OVERTRICKS, mixed, told
from spades_conformance.kit import Refused, Unsupported


def faults_in(report):
    return [found for found in report.findings if not found.house_rule]


def test_the_cases_of_a_diagnosis_do_not_pass_a_clause_that_cannot_be_seen():
    class EndsAtARefusal(Engine):
        def check_turn(self, op, seat):
            if seat != self.turn:
                raise Refused("out of turn", ended=True)

        def breaks(self, card):
            return card[1] == "S"

    report = run(EndsAtARefusal, shard=(1, 4))
    assert report.house_rules == {"play.broken_by": "any_spade"}
    assert report.clauses["refusal"] == "unchecked"


def test_a_crash_in_scoring_is_not_put_under_a_clause_on_tricks():
    class Crashes(Engine):
        target, limit = 200, 1000

        def nil_bidders(self, seats):
            return []

        def contract(self, seats):
            return range(14)[super().contract(seats)]

    (found,) = faults_in(run(Crashes))
    assert found.clause in ("contract", "contract-set")
    assert "which ends the hand" in found.summary


def test_a_draw_at_another_target_is_a_choice_and_no_house_rule():
    engine = mixed(target=750, at_floor=lambda *_: False, tie=lambda self: (True, None))
    report = run(questioned(engine))
    assert report.house_rules == {"end.target": 750, "end.floor": None}
    assert report.chosen["end.tie"] == "draw"


def test_a_tie_is_reached_by_small_contracts_if_great_ones_are_scored_wrongly():
    class DoublesTen(Engine):
        def made(self, contract, taken):
            points, bags = super().made(contract, taken)
            return points + 10 * contract * (contract >= 10), bags

        def set(self, contract, taken):
            return -10 * contract * (1 + (contract >= 10)), 0

        def tie(self):
            return True, 0

        def at_floor(self, side):
            return False

    keeper = type("Keeper", (questioned(DoublesTen),), {"can": ()})
    assert [found.clause for found in faults_in(run(keeper))] == ["contract-made", "tie"]


def test_a_scenario_tells_the_forced_lead_that_broke_spades():
    engine = mixed("play/forced-lead-breaks-spades", hides=("broken",))
    (found,) = run(engine, shard=(1, 2)).findings
    assert any("leads" in line and "S and the others" in line for line in found.scenario.splitlines())


def test_scores_that_change_in_the_bidding_are_not_taken_for_a_hand_scored_early():
    names = ("oddities/score-of-the-side-at-turn-is-shown-first", "ending/leader-is-shown-as-the-winner")
    assert "thirteen-tricks" not in [found.clause for found in run(mixed(*names), shard=EIGHTH).findings]


def test_counts_that_no_tricks_could_give_bring_no_finding_in_the_scores():
    engine = mixed("at_the_table/tricks-are-shown-as-zero-once-the-hand-is-scored", limit=5, penalty=50)
    assert [found.clause for found in faults_in(run(engine))] == ["thirteen-tricks"]


def test_faults_with_no_condition_are_one_only_in_one_kind_of_answer():
    engine = mixed(
        "first_drafts/first-card-of-the-same-rank-leaves-the-hand",
        "oddities/each-ruff-flips-whether-spades-are-broken",
        "misapplied/cap-counts-the-previous-bidder",
        limit=5,
        target=420,
    )
    assert [found.clause for found in faults_in(run(engine))] == ["bid-range", "own-card", "spades-broken"]


def test_a_hand_that_is_left_out_is_found_under_a_wrong_contract():
    engine = mixed("first_drafts/bids-are-joined-with-or", "contracts/third-hand-is-not-added")
    assert told(engine, shard=(1, 1)) == (["contract", "running-total"], {})


def test_a_check_that_is_turned_down_gives_the_adapters_reason():
    class ForTwo(questioned(Engine)):
        def score(self, request):
            raise Unsupported("two players")

        trick_winner = score

    (note,) = run(ForTwo, shard=EIGHTH).notes
    assert "(two players)" in note and "spadespec detect" in note


def test_a_penalty_that_is_read_from_the_last_digit_has_its_limit():
    class PaysForALastDigitOfFive(Engine):
        hides = ("bags",)

        def bag_penalty(self, carried, new):
            return 0, 0

        def total(self, score, points):
            return score + points - 55 * ((score + points) % 10 >= 5)

    keeper = type("Keeper", (questioned(PaysForALastDigitOfFive),), {"can": ()})
    report = run(keeper)
    assert report.house_rules == {"bags.limit": 5, "bags.penalty": 55}
    assert [found.clause for found in faults_in(report)] == ["bag-penalty"]


def test_two_faults_that_are_out_by_the_same_points_are_two_findings():
    class OneNilAndOnePenalty(mixed("bags/one-penalty-at-most")):
        def nil_points(self, nils):
            return max(map(self.nil_value, nils), default=0)

    assert sorted(told(OneNilAndOnePenalty, shard=(1, 1))[0]) == ["bag-penalty", "both-nil"]


def test_a_number_that_one_scenario_suggests_is_put_to_fresh_cases(tmp_path):
    (feature := tmp_path / "one.feature").write_text(
        "Feature: One\n  Scenario: Overtricks\n    Given North bids 2 and South bids 2\n"
        "    When North takes 3 tricks and South takes 4\n    Then North-South score 43 for the hand\n"
    )
    report = run(questioned(mixed(**UNPAID_OVERTRICKS)), features=(feature,))
    assert report.house_rules == {"contract.overtrick_points": 0}


def test_two_penalties_at_once_are_not_taken_for_twice_the_limit():
    engine = mixed("misapplied/failed-nil-is-paid-to-the-opponents", nil=125, limit=5)
    assert told(engine, shard=(1, 1)) == (["nil-failed"], {"nil.points": 125, "bags.limit": 5})


def test_the_same_error_beside_two_nils_is_no_second_fault():
    engine = mixed("practice/overtricks-are-one-too-many", limit=5, nil_bags=lambda *_: (0, 0))
    assert told(engine, shard=(1, 1))[0] == ["overtricks"]


class EachSeatCountsItsOwnBags(Engine):
    def counted(self, seats, nils):
        return super().counted(seats, ())

    def nil_bags(self, nils, made):
        return 0, 0

    def side_score(self, seats):
        points, _ = super().side_score(seats)
        return points, sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats)


def test_bags_that_are_counted_by_seat_break_the_clause_that_gives_them():
    report = run(questioned(EachSeatCountsItsOwnBags))
    (found,) = faults_in(report)
    assert (found.clause, report.house_rules) == ("overtricks", {"nil.failed_tricks": "help_partner"})
    assert "the tricks that each seat takes over its own bid" in found.condition
    (rule,) = (each for each in report.findings if each.house_rule)
    assert "A fault is at work in them too" in rule.condition


def test_a_list_that_adds_cards_and_lacks_others_passes_neither_clause():
    def legal_cards(self, seat):
        if self.trick and not of_suit(self.hands[seat], self.trick[0][1]) and len(self.played) > 6:
            return [self.played[0][0], *self.hands[seat][1:]]
        return Engine.legal_cards(self, seat)

    report = run(
        mixed(listed=lambda self: Engine.listed(self) if self.bidding() else legal_cards(self, self.turn)),
        shard=(1, 4),
    )
    assert "passed" not in (report.clauses["own-card"], report.clauses["void"])


def test_a_lead_is_not_blamed_for_a_dealer_that_was_only_worked_out_from_the_bidding():
    engine = mixed(first_bidder=lambda self: 0, hides=("dealer",), can=("set_deal", "set_scores", "refuse"))
    report = run(engine, shard=(1, 4))
    assert len(report.findings) == 1
    assert report.clauses["first-lead"] == "unchecked"


def test_a_clause_that_the_adapter_cannot_show_is_not_said_to_be_blocked():
    report = shapes.run(shapes.SCORE_KEEPER, settings={"bidding.zero": "plain"}, shard=(1, 4))
    assert report.house_rules == {"bidding.zero": "plain"}
    assert "plays no games" in report.unchecked["bid-range"]


def test_a_second_penalty_is_reached_however_the_engine_ranks_the_cards():
    engine = mixed("bags/one-penalty-at-most", rank=lambda self, card: -Engine.rank(self, card))
    cases = {found.clause: found.cases for found in run(engine, only=("bags-carry",), games=0).findings}
    assert {"sweep/bags-carry/1", "sweep/bags-carry/2"} <= {*cases["bag-penalty"]}
