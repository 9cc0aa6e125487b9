"""Engines with several faults and house rules at once: each is told once, and nothing else is."""

import pytest

from faults.catalogue import FAULTS
from faults.classic_engine import Engine, questioned
from faults.house import Spoilt
from faults.measure import run
from faults.mixtures import mixed, told
from spades_conformance.kit import Refused


def on_exactly_ten(self, carried, new):
    return (self.penalty, 0) if carried + new == 10 else (0, carried + new)


@pytest.mark.parametrize(
    ("engine", "faults", "house_rules"),
    [
        (mixed(nil=60, bag_penalty=on_exactly_ten), ["bag-penalty"], {"nil.points": 60}),
        (mixed("ending/tests-the-totals-before-the-hand", floor=-150), ["target"], {"end.floor": -150}),
        (mixed("bags/bags-do-not-add-up", penalty=50), ["bag-penalty"], {"bags.penalty": 50}),
        (mixed(target=501), ["target"], {}),
        (mixed(set=lambda self, contract, taken: (-10 * taken, 0)), ["contract-set"], {}),
        (
            mixed("nil/failed-nil-costs-a-hundred-a-trick", nil_bags=lambda self, nils, made: (0, 0)),
            ["nil-failed"],
            {"nil.failed_tricks": "ignored"},
        ),
        (
            mixed("nil/nil-tricks-help-the-partner", nil=50),
            [],
            {"nil.points": 50, "nil.failed_tricks": "help_partner"},
        ),
        (
            mixed("contracts/total-is-the-last-hand", limit=7, penalty=50),
            ["running-total"],
            {"bags.limit": 7, "bags.penalty": 50},
        ),
        (
            mixed("contracts/set-keeps-a-point-a-trick", "nil/nil-tricks-help-the-partner"),
            ["contract-set"],
            {"nil.failed_tricks": "help_partner"},
        ),
        (mixed("bags/east-west-pay-no-penalty", penalty=50), ["bag-penalty"], {"bags.penalty": 50}),
        (
            mixed("contracts/seven-scores-sixty", target=420, floor=-100),
            ["contract-made"],
            {"end.target": 420, "end.floor": -100},
        ),
        (mixed("practice/contract-is-the-first-seats-bid-twice"), ["contract"], {}),
        (mixed("practice/carried-bags-score-again"), ["running-total"], {}),
        (mixed("practice/failed-nil-brings-one-bag-in-all"), ["nil-bags"], {}),
        (mixed("contracts/pays-for-tricks-taken"), ["overtricks"], {}),
        (mixed("practice/target-is-tested-on-both-totals-together"), ["target"], {}),
        (mixed("tricks/aces-are-low", "tricks/winner-is-a-place-not-a-seat"), ["deck", "led-suit-wins"], {}),
    ],
    ids=[
        "a number beside a fault",
        "a limit behind a fault that spoils every ending",
        "a number of a rule that is misapplied",
        "a limit that is out by one",
        "a fault that a big bid would imitate",
        "a variant whose every case a fault spoils",
        "a variant whose every case another house rule changes",
        "two numbers of one rule behind a fault that spoils most scores",
        "a variant whose errors are unlike those of the fault around it",
        "a fault that switching the rule off would imitate",
        "two limits that each end the same game",
        "a slip that shows under many conditions",
        "wrong points that only go along with bags",
        "a fault that odd points would imitate",
        "a fault that a value would only move elsewhere",
        "a fault that a lower limit would imitate",
        "two faults in the same tricks",
    ],
)
def test_each_fault_and_house_rule_is_told_once(engine, faults, house_rules):
    assert told(engine) == (faults, house_rules)


@pytest.mark.parametrize(
    ("engine", "faults", "house_rules"),
    [
        pytest.param(
            mixed("practice/overtricks-replace-the-contracts-points"),
            ["contract-made"],
            {},
            id="an odd worth of an overtrick would fit some contracts",
        ),
        pytest.param(
            mixed("practice/penalty-is-taken-from-the-other-side", penalty=50),
            ["bag-penalty"],
            {"bags.penalty": 50},
            id="a penalty of 0 or a higher limit would hide half of it",
        ),
        pytest.param(
            mixed("typos/losing-hand-is-not-added"), ["running-total"], {}, id="a set would score nothing"
        ),
        pytest.param(
            mixed("contracts/hand-is-added-twice", "nil/two-nils-bags-earn-nothing", penalty=50),
            ["both-nil", "running-total"],
            {"bags.penalty": 50},
            id="every value would be doubled",
        ),
        pytest.param(
            mixed("misapplied/nil-is-judged-on-the-sides-first-seat"),
            ["nil-made"],
            {},
            id="two nils would be scored together",
        ),
        pytest.param(
            mixed("typos/both-sides-must-reach-the-floor", floor=-100),
            ["floor"],
            {"end.floor": -100},
            id="there would be no floor",
        ),
    ],
)
def test_a_value_that_fits_a_part_of_a_fault_is_not_named(engine, faults, house_rules):
    """An eighth of a check may miss a true value, but must not give a false one."""
    report = run(engine, shard=(1, 8))
    assert sorted(found.clause for found in report.findings if not found.house_rule) == faults
    assert report.house_rules.items() <= house_rules.items()


@pytest.mark.parametrize(
    ("name", "clause", "words"),
    [
        ("misapplied/north-south-win-before-east-west-are-scored", "running-total", "reaches the target"),
        ("misapplied/failed-nil-is-paid-to-the-opponents", "nil-failed", "another side's nil fails"),
    ],
)
def test_a_fault_that_turns_on_the_other_side_is_one_finding_that_says_so(name, clause, words):
    (found,) = run(questioned(mixed(name)), shard=(1, 2)).findings
    assert (found.clause, words in found.condition) == (clause, True)


def test_a_hand_that_is_left_unscored_is_one_fault_whatever_it_was_worth():
    assert told(mixed("at_the_sheet/hand-that-ties-the-game-is-struck-out-and-replayed")) == (
        ["running-total"],
        {},
    )


def test_a_stray_wrong_score_beside_a_common_fault_is_no_finding_of_its_own():
    strays = {}

    def total(self, score, points):
        hand = (self.side, *self.before, *self.bids, *self.tricks)
        is_stray = (score, points) == (470, 40) and strays.setdefault("only", hand) == hand
        return score + points + 3 * (score < 0) + 14 * is_stray

    assert told(mixed(total=total), shard=(1, 1)) == (["running-total"], {})


def test_a_bag_limit_is_named_from_the_count_but_no_penalty_from_totals_that_fit_by_chance():
    engine = mixed("misapplied/penalty-replaces-the-hands-points", penalty=50, limit=7)
    assert told(engine) == (["bag-penalty"], {"bags.limit": 7})


def test_bags_that_are_lost_after_a_set_are_one_fault_though_a_penalty_may_leave_none():
    class Wipes(Engine):
        def score_hand(self):
            super().score_hand()
            for side in (0, 1):
                seats = self.seats_of(side)
                self.bags[side] *= self.counted(seats, self.nil_bidders(seats)) >= self.contract(seats)

    (found,) = run(questioned(Wipes)).findings
    assert found.condition.startswith("Wrong only when the contract is set and bags should be left")


def test_a_late_penalty_is_not_taken_for_having_no_limit():
    assert told(mixed("typos/penalty-comes-a-hand-late")) == (["bag-penalty"], {})


def test_starts_past_a_target_that_only_probes_show_bring_no_findings_of_their_own():
    faults, _ = told(mixed("contracts/total-is-the-last-hand", target=300), shard=(1, 1))
    assert {*faults} - {"target"} == {"running-total"}


def test_a_fault_past_the_bag_limit_does_not_draw_the_limit_up():
    engine = mixed("bags/penalty-keeps-the-bags", limit=5)
    assert told(engine, shard=(1, 1)) == (["bag-penalty"], {"bags.limit": 5})


def test_a_late_penalty_beside_another_fault_is_not_taken_for_a_higher_limit():
    engine = mixed("typos/nils-tricks-score-ten-each", "typos/penalty-comes-a-hand-late")
    faults, house_rules = told(engine, shard=(1, 2))
    assert (sorted(faults), house_rules) == (["bag-penalty", "nil-bags"], {})


def test_the_bag_limit_is_not_switched_off_to_leave_fewer_faults():
    engine = mixed(
        "bags/set-wipes-the-bags",
        "practice/every-trick-of-a-made-contract-is-a-bag",
        "practice/east-west-are-set-on-an-exact-contract",
        limit=7,
    )
    _, house_rules = told(engine, shard=(1, 3))
    assert house_rules.items() <= {"bags.limit": 7}.items()


def test_a_target_that_only_one_side_can_reach_is_still_measured():
    engine = mixed("practice/only-east-west-reach-the-target", target=750)
    assert told(engine, shard=(1, 1)) == (["target"], {"end.target": 750})


def test_an_engine_whose_finished_game_stays_over_still_shows_its_house_rule():
    report = run(mixed("conduct/finished-game-stays-over", target=300), only=("target",))
    assert [found.clause for found in report.findings if not found.house_rule] == ["fresh-start"]
    assert report.house_rules == {"end.target": 300}


def test_a_refused_spade_lead_is_not_put_down_to_a_card_that_stayed_in_the_hand():
    report = run(FAULTS["play/last-card-does-not-break-spades+hidden"].engine, only=("spades-broken",))
    assert [found.clause for found in report.findings] == ["spades-broken"]


def test_a_finding_says_when_it_happens_and_gives_a_case_that_is_right():
    (found,) = run(questioned(mixed("contracts/seven-scores-sixty")), shard=(1, 2)).findings
    assert found.condition.startswith("Wrong only when the contract is not set and the contract is 7 (")
    assert "; 0 of " in found.condition
    assert found.nearest.startswith(("North-South have", "East-West have"))


def test_leaving_a_winning_hand_unscored_is_a_house_rule():
    class Moon(mixed("nil/nil-tricks-help-the-partner", at_floor=lambda self, side: False)):
        def shooter(self):
            totals = [(sum(self.bids[side::2]), sum(self.tricks[side::2])) for side in (0, 1)]
            return totals.index((13, 13)) if (13, 13) in totals else None

        def made(self, contract, taken):
            return 10 * contract + taken - contract + 50 * (contract >= 10), taken - contract

        def score_hand(self):
            if self.shooter() is None:
                super().score_hand()

        def ending(self):
            return super().ending() if self.shooter() is None else (True, self.shooter())

    house_rules = {"nil.failed_tricks": "help_partner", "boston.wins": True, "end.floor": None}
    assert told(Moon) == ([], house_rules | {"big_bid.from": 10, "big_bid.bonus": 50, "boston.scored": False})


def test_a_variant_that_fits_only_the_edge_of_a_fault_in_its_own_rule_is_not_named():
    # A set with no tricks scores nothing, as under contract.set=zero.
    engine = mixed(
        set=lambda self, contract, taken: (-10 * taken, 0),
        made=lambda self, contract, taken: (10 * taken, taken - contract),
        nil_bags=lambda self, nils, made: (0, 0),
    )
    assert told(engine) == (
        ["contract-set"],
        {"contract.overtrick_points": 10, "nil.failed_tricks": "ignored"},
    )


def test_any_card_that_is_taken_on_the_second_try_breaks_its_own_clause():
    class AsksOnlyOnce(Engine):
        asked = False

        def deal(self, request):
            self.asked = False
            return super().deal(request)

        def listed(self):
            return None

        def takes_card(self, seat, card):
            is_revoke = bool(self.trick) and card in self.hands[seat] and not super().takes_card(seat, card)
            takes = super().takes_card(seat, card) or (is_revoke and self.asked)
            self.asked = is_revoke and not takes
            return takes

    (found,) = run(AsksOnlyOnce, only=("follow-suit",), games=0).findings
    assert (found.clause, found.condition.partition(" (")[0]) == (
        "follow-suit",
        "Wrong only after a move has been refused",
    )


def test_a_house_rule_is_named_beside_a_rare_fault_within_it():
    class RefusesTheSecond(Spoilt):
        settings = (("blind_nil.points", "150"),)

        def blind_bid(self, request):
            partner = (request["seat"] + 2) % 4
            if any(bid.blind and bid.seat == partner for bid in self.game.hand.auction):
                raise Refused("one blind nil to a side")
            return super().blind_bid(request)

    report = run(RefusesTheSecond, shard=(1, 3))
    assert report.house_rules == {"blind_nil.points": 150}
    assert {found.clause for found in report.findings} == {"blind-nil"}


@pytest.mark.parametrize(
    ("names", "faults"),
    [
        (
            ("practice/overtricks-bring-one-bag-in-all", "bags/bags-lost-on-a-negative-score"),
            ["overtricks", "bag-penalty"],
        ),
        (
            ("misapplied/east-wests-set-costs-north-souths-contract", "practice/one-made-nil-saves-both"),
            ["contract-set", "both-nil"],
        ),
    ],
)
def test_wrong_scores_under_two_plain_conditions_are_two_faults_unless_one_slip_gives_both(names, faults):
    assert told(mixed(*names)) == (faults, {})


def test_a_variant_is_named_though_a_wider_slip_would_give_some_scores_of_another_fault():
    engine = mixed(
        "at_the_sheet/nils-partner-is-paid-for-the-contract-twice",
        "nil/nil-tricks-help-the-partner",
        set=lambda self, contract, taken: (10 * (taken - contract), 0),
    )
    assert told(engine)[1] == {"contract.set": "minus_shortfall", "nil.failed_tricks": "help_partner"}


def test_a_floor_is_named_though_every_game_that_it_ends_has_the_wrong_winner():
    assert told(mixed("misapplied/no-winner-at-the-floor", floor=-150)) == (["floor"], {"end.floor": -150})


def test_a_limit_that_is_tested_on_the_wrong_figure_is_one_fault_though_it_errs_both_ways():
    assert told(mixed("practice/floor-is-tested-on-the-gap-between-the-sides")) == (["floor"], {})


def test_a_variant_is_tried_though_the_plainest_wrong_scores_are_all_a_faults():
    engine = mixed(
        "bags/penalty-only-on-exactly-ten",
        "contracts/set-keeps-a-point-a-trick",
        "nil/nil-tricks-help-the-partner",
    )
    assert told(engine) == (["contract-set", "bag-penalty"], {"nil.failed_tricks": "help_partner"})


def test_a_house_rule_is_named_though_every_hand_shows_a_wrong_count_of_tricks():
    report = run(mixed("tricks/last-trick-is-not-counted", nil=50), shard=(1, 8))
    assert [found.clause for found in report.findings if not found.house_rule] == ["thirteen-tricks"]
    assert report.house_rules == {"nil.points": 50}


def test_a_usual_value_is_tried_again_without_the_odd_one_that_it_fell_with():
    assert told(mixed("practice/new-bags-are-added-twice", penalty=70))[1] == {"bags.penalty": 70}


def test_a_nil_that_scores_in_the_first_game_only_is_not_taken_to_be_worth_nothing():
    assert not run(mixed("conduct/second-game-has-no-nil", nil=60), shard=(1, 8)).house_rules


def test_a_fault_that_only_two_nils_show_is_put_under_that_clause():
    assert told(mixed("typos/two-made-nils-earn-four-hundred")) == (["both-nil"], {})


def test_a_fault_in_the_totals_is_not_put_under_the_nils_that_alone_lose_points():
    engine = mixed("contracts/total-stops-at-zero", set=lambda self, contract, taken: (0, 0))
    assert told(engine)[0] == ["running-total"]


def test_a_card_denied_and_another_allowed_under_plain_conditions_are_two_faults():
    engine = mixed("play/void-seat-must-play-a-spade", "practice/second-player-need-not-follow")
    assert [found.clause for found in run(engine, shard=(1, 8)).findings] == ["follow-suit", "void"]


def test_a_low_floor_that_no_total_can_fall_to_is_not_taken_for_none():
    assert "end.floor" not in told(mixed("typos/losing-hand-is-not-added", floor=-330))[1]


def test_an_engine_that_ends_games_only_when_asked_to_deal_is_not_said_to_have_no_floor():
    assert not run(
        mixed("oddities/end-is-noticed-only-when-the-next-deal-is-asked-for"), shard=(1, 8)
    ).house_rules


def test_a_fault_within_the_condition_of_another_is_a_finding_with_its_own_scenario():
    engine = mixed("contracts/exact-contract-is-set", "practice/every-trick-of-a-made-contract-is-a-bag")
    exact, bags = run(questioned(engine), shard=(1, 4)).findings
    assert (exact.clause, bags.clause) == ("contract-made", "overtricks")
    assert "leaving aside the cases where" in exact.condition
    assert "got -" in exact.summary and "got -" not in bags.summary


def test_a_floor_that_must_be_hit_exactly_is_not_taken_for_games_that_end_a_hand_late():
    report = run(mixed("practice/floor-must-be-hit-exactly"), shard=(1, 8))
    assert [found.clause for found in report.findings] == ["floor"]


def test_a_seat_that_is_given_two_turns_in_a_trick_stops_the_game_and_not_the_check():
    engine = mixed("conduct/unfinished-trick-outlives-its-game", "misapplied/winning-sides-first-seat-leads")
    assert {found.clause for found in run(engine).findings} == {"fresh-start", "winner-leads"}
