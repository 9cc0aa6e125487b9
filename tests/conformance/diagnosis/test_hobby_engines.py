"""Ways of going wrong that hobby engines share, each beside the house rules that it used to hide."""

from functools import partial

import pytest

from faults.classic_engine import Engine, questioned
from faults.house import Spoilt
from faults.measure import run
from faults.mixtures import mixed, told
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.fitting import with_commonest_points, with_stand_ins_solved
from spades_conformance.diagnosis.read_rules import RuleReader
from spades_conformance.diagnosis.refutations import Refutation
from spades_conformance.diagnosis.rivals import with_cheapest_scoring
from spades_conformance.facts.past import Past
from spades_conformance.facts.scores import SideScored
from spades_conformance.kit import Refused
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_ref import HandResult, load_ruleset

HELPS = {"nil.failed_tricks": "help_partner"}


class TwoNilsBringNoBags(Engine):
    def side_score(self, seats):
        contract, taken = self.contract(seats), self.counted(seats, ())
        points, bags = self.made(contract, taken) if taken >= contract else self.set(contract, taken)
        return points * bool(contract) + self.nil_points(self.nil_bidders(seats)), bags * bool(contract)


class BagsAreCountedSeatBySeat(Engine):
    def side_score(self, seats):
        contract, taken = self.contract(seats), self.counted(seats, ())
        bags = sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats) * (taken > contract)
        points = 10 * contract if taken >= contract else -10 * contract
        return points + bags + self.nil_points(self.nil_bidders(seats)), bags


class EachBidIsPaidMadeOrNot(Engine):
    def side_score(self, seats):
        bags = sum(max(self.tricks[seat] - self.bids[seat], 0) for seat in seats)
        return 10 * self.contract(seats) + self.nil_points(self.nil_bidders(seats)), bags


class TheLastSideAboveZeroWins(Engine):
    def at_floor(self, side):
        return False

    def champion(self):
        return int(self.scores[1] > 0)


@pytest.mark.parametrize(
    ("engine", "clause", "house_rules"),
    [
        (TwoNilsBringNoBags, "both-nil", HELPS),
        (mixed("misapplied/penalty-is-added", penalty=50), "bag-penalty", {"bags.penalty": 50}),
        (TheLastSideAboveZeroWins, "target", {"end.floor": None}),
        (BagsAreCountedSeatBySeat, "overtricks", HELPS),
    ],
    ids=["two nils", "wrong sign", "no floor", "bags by seat"],
)
def test_a_house_rule_is_named_under_a_fault_in_the_same_cases(engine, clause, house_rules):
    assert told(engine) == ([clause], house_rules)


def test_a_variant_is_named_in_place_of_the_detail_that_imitates_a_part_of_it():
    engine = mixed("nil/nil-tricks-help-the-partner", is_made=lambda self, contract, taken: taken > contract)
    assert told(engine, shard=(2, 2)) == (["contract-made"], HELPS)


def test_bids_that_are_paid_whether_made_or_not_are_one_fault_beside_unpaid_overtricks():
    house_rules = {"contract.scored": "alone", "contract.overtrick_points": 0}
    assert told(EachBidIsPaidMadeOrNot, shard=(1, 1)) == (["contract-set"], house_rules)


def test_a_trick_with_no_spade_is_not_put_under_the_clause_on_trumps():
    class ALoneTwoLoses(Engine):
        def trick_taker(self):
            best = max(self.trick, key=self.strength)
            return 0 if best == self.trick[0] and best[0] == "2" else super().trick_taker()

    report = run(ALoneTwoLoses, only=("trump-wins", "led-suit-wins"))
    assert [found.clause for found in report.findings] == ["led-suit-wins"]
    assert report.clauses["trump-wins"] == "unchecked"


def test_the_first_of_four_sides_past_the_target_is_caught_winning_without_starting_scores():
    rules = load_ruleset("solo")

    class FirstPastWins(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["score"], "can": []}

        def score(self, request):
            reply = super().score(request)
            past = [side for side, total in enumerate(reply["scores"]) if total >= rules["end.target"]]
            return reply | {"winner": past[0]} if past and reply["winner"] is not None else reply

    report = run(partial(FirstPastWins, rules), "solo", only=("higher-wins",))
    assert report.clauses["higher-wins"] == "failed"


def test_a_score_keepers_blind_nil_is_read():
    class Keeper(ReferenceAdapter):
        def hello(self, request):
            return super().hello(request) | {"ops": ["score"], "can": ["score_blind", "set_scores"]}

    keeper = partial(Keeper, load_ruleset().varied({"blind_nil.points": 150}))
    with Connection(AdapterSource(python=keeper)) as engine:
        assert RuleReader(engine).read().rules["blind_nil.points"] == 150


class WithBlindNil(Spoilt):
    settings = (("blind_nil.points", "200"),)


def test_blind_nil_is_named_though_the_cards_are_shown_and_a_look_does_not_end_it():
    class NeverHides(WithBlindNil):
        def look(self, request):
            pass

        def view(self, request):
            return {"cards": [*self.game.hand.held[request["seat"]]] if self.game.hand else []}

    report = run(NeverHides, only=("blind-nil", "hidden-cards"))
    assert report.house_rules == {"blind_nil.points": 200}
    faults = {found.clause: found for found in report.findings if not found.house_rule}
    assert faults.keys() == {"blind-nil", "hidden-cards"}
    assert "already looked" in faults["blind-nil"].situation
    assert "may bid blind nil" in faults["blind-nil"].text


def test_a_refused_plain_bid_may_count_as_a_look():
    class ShowsTheCardsFirst(WithBlindNil):
        def bid(self, request):
            try:
                super().bid(request)
            except Refused:
                if (hand := self.game.hand) and (hand.phase, hand.turn) == ("bid", request["seat"]):
                    hand.looked.add(request["seat"])
                raise

    report = run(ShowsTheCardsFirst, settings=WithBlindNil.settings, only=("blind-nil",))
    assert (report.findings, report.clauses["blind-nil"]) == ([], "passed")


def test_a_clause_that_cannot_be_seen_is_not_called_blocked_by_a_wrong_score():
    engine = mixed("contracts/pays-for-tricks-taken", can=("set_deal", "set_dealer"))
    engine.legal_bids_of = lambda self, seat: []
    engine.takes_bid = lambda self, seat, bid: True
    report = run(engine, only=("bid-range",))
    assert report.findings
    assert report.unchecked["bid-range"] == "nothing that the adapter shows was decided by it"


def test_a_house_rules_example_can_arise_under_it():
    (found,) = run(questioned(mixed(limit=5)), only=("bag-penalty",)).findings
    assert found.house_rule == {"bags.limit": 5}
    assert max(found.evidence[0].example.violation.fact.before.bags) < 5


def test_a_score_keeper_that_breaks_in_two_ways_has_both_told():
    def side_score(self, seats):
        if not self.contract(seats) or any(self.bids[seat] and not self.tricks[seat] for seat in seats):
            raise ValueError("not a number")
        return Engine.side_score(self, seats)

    report = run(questioned(mixed(side_score=side_score)), shard=(1, 2))
    (found,) = report.findings
    assert "a seat bids tricks and takes none" in found.condition
    assert "both partners bid nil" in found.condition
    assert found.situation.startswith("The engine is asked to score the bids")
    assert "plays no games" not in report.unchecked.get("both-nil", "")


def test_one_penalty_a_hand_is_reached_past_wrong_sets_with_no_starting_score():
    engine = questioned(mixed("bags/one-penalty-at-most", set=lambda self, bid, taken: (taken - 10 * bid, 0)))
    engine.can = ()
    assert {found.clause for found in run(engine, only=("bag-penalty",)).findings} == {
        "contract-set",
        "bag-penalty",
    }


def test_one_penalty_a_hand_is_not_a_reset_where_no_later_hand_bears_that_out():
    def bag_penalty(self, carried, new):
        return self.penalty * (carried + new >= 10), (carried + new) % 10

    assert told(mixed(bag_penalty=bag_penalty)) == (["bag-penalty"], {})


def test_a_wrong_rank_keeps_the_clauses_on_winning_a_trick_from_passing():
    report = run(questioned(mixed("tricks/aces-are-low")), only=("deck", "trump-wins", "led-suit-wins"))
    assert [report.clauses[each] for each in ("deck", "trump-wins", "led-suit-wins")] == [
        "failed",
        "unchecked",
        "unchecked",
    ]


def test_the_order_of_a_blind_nils_exchange_is_a_rule_though_it_is_seen_last():
    class AtOnce(Spoilt):
        settings = (*WithBlindNil.settings, ("blind_nil.exchange", "2"), ("nil.exchange_order", "at_once"))

    report = run(AtOnce, only=("blind-nil",))
    assert all(found.house_rule for found in report.findings)
    assert report.house_rules["nil.exchange_order"] == "at_once"


def test_one_penalty_a_hand_keeps_the_clause_on_carried_bags_from_passing():
    report = run(questioned(mixed("bags/one-penalty-at-most", limit=5)), only=("bag-penalty", "bags-carry"))
    assert report.house_rules == {"bags.limit": 5}
    assert report.clauses["bags-carry"] != "passed"


def test_a_nil_that_helps_and_brings_bags_all_the_same_is_one_finding():
    def side_score(self, seats):
        contract, nils = self.contract(seats), self.nil_bidders(seats)
        is_made, own = self.counted(seats, ()) >= contract, self.counted(seats, nils)
        bags = self.nil_bags(nils, is_made)[1] + (own - contract) * is_made
        return (10 if is_made else -10) * contract + self.nil_points(nils), bags

    assert told(mixed(side_score=side_score)) == (["nil-partner"], {"contract.overtrick_points": 0})


class TricksAreKeptForTheNextHand(Engine):
    """It shows none at the deal, and has no floor."""

    can = ("set_deal", "set_dealer")
    kept = (0, 0, 0, 0)

    def start_scores(self, request):
        super().start_scores(request)
        self.kept = (0, 0, 0, 0)

    def credit(self, seat):
        self.tricks = self.kept = [won + (each == seat) for each, won in enumerate(self.kept)]

    def at_floor(self, side):
        return False


def test_tricks_left_from_a_hand_that_leads_up_to_a_score_are_a_leftover():
    report = run(TricksAreKeptForTheNextHand, shard=(1, 4))
    assert report.house_rules == {"end.floor": None}
    (found,) = (each for each in report.findings if not each.house_rule)
    assert (found.clause, "the next hand is dealt" in found.scenario) == ("fresh-start", True)


@pytest.mark.parametrize(
    ("faults", "members", "house_rules"),
    [
        (
            ("first_drafts/failed-nil-costs-ten-a-trick", "contracts/exact-contract-is-set"),
            {"nil": 60},
            {"nil.points": 60},
        ),
        (
            ("practice/overtricks-bring-one-bag-in-all", "nil/nil-tricks-score-but-are-no-bags"),
            {"limit": 5},
            {"bags.limit": 5},
        ),
    ],
    ids=["a true number", "no reset"],
)
def test_the_cheapest_reading_of_the_scores_is_named_beside_two_faults(faults, members, house_rules):
    clauses, named = told(mixed(*faults, **members), shard=(1, 1))
    assert (len(clauses), named) == (2, house_rules)


@pytest.mark.parametrize(
    ("faults", "clauses"),
    [
        (("typos/total-wraps-in-a-signed-byte",), ["running-total"]),
        (("misapplied/penalty-replaces-the-hands-points",), ["bag-penalty"]),
        (
            ("typos/nils-tricks-score-ten-each", "practice/contract-is-the-first-seats-bid-twice"),
            ["contract", "nil-bags"],
        ),
        (("at_the_sheet/failed-nil-and-penalty-share-one-deduction",), ["bag-penalty"]),
    ],
    ids=["too large", "only the penalty", "not both nil", "bags shown"],
)
def test_a_clause_is_not_blamed_for_only_going_along_with_the_fault(faults, clauses):
    assert told(mixed(*faults)) == (clauses, {})


def test_a_lax_lead_and_a_revoke_are_two_findings():
    engine = mixed(
        "first_drafts/seat-that-cannot-beat-the-lead-need-not-follow",
        "first_drafts/only-spades-test-looks-at-one-card",
    )
    assert [found.clause for found in run(engine, shard=(1, 2)).findings] == ["follow-suit", "spade-lead"]


def test_a_new_rules_points_are_solved_from_its_own_few_scores():
    result = HandResult.of([0, 3, 4, 3], [0, 4, 5, 4], blind=[True, False, False, False])
    made = SideScored(Past((0, 0), (0, 0)), result, 0, 100 + 40 + 1, 1)
    classic = load_ruleset()
    solved = with_stand_ins_solved(classic.varied({"blind_nil.points": 200}), classic, Evidence([made]))
    assert solved["blind_nil.points"] == 100


def test_a_blind_nil_that_is_never_scored_is_not_said_to_have_no_option():
    class Unscored(WithBlindNil):
        def make_game(self, rules, **start):
            return super().make_game(rules.varied({"blind_nil.points": 0}), **start)

    (found,) = run(Unscored, only=("blind-nil",)).findings
    assert found.condition.endswith("a rule here that the options express only in part.")


def test_scores_that_go_wrong_with_a_penalty_in_no_clear_way_are_put_under_it():
    class PaysForTheBagsLeft(Engine):
        def bag_penalty(self, carried, new):
            penalty, left = super().bag_penalty(carried, new)
            return penalty and penalty - (left * left + new) % 7, left

    assert told(PaysForTheBagsLeft) == (["bag-penalty"], {})


class KeepsBidsInTheOrderMade(Engine):
    def score_hand(self):
        self.bids = [self.bids[(self.dealer + 1 + place) % 4] for place in range(4)]
        super().score_hand()

    def shown(self):
        return {name: value for name, value in super().shown().items() if name != "bids"}


def test_bids_that_are_scored_in_the_order_made_are_one_finding_beside_another():
    engine = type("Both", (KeepsBidsInTheOrderMade,), {"set": lambda self, contract, taken: (-contract, 0)})
    assert [found.clause for found in run(engine, shard=(1, 4)).findings] == ["partners", "contract-set"]


def test_ten_for_two_hundred_is_named_beside_a_fault_in_the_contract():
    def made(self, contract, taken):
        return (200 if contract >= 10 else 10 * contract) + taken - contract, taken - contract

    engine = mixed("contracts/exact-contract-is-set", made=made)
    assert told(engine) == (["contract-made"], {"big_bid.from": 10})


def test_a_contract_that_is_doubled_whether_made_or_set_is_one_finding():
    def side_score(self, seats):
        contract, (points, bags) = self.contract(seats), Engine.side_score(self, seats)
        sign = 1 if self.counted(seats, self.nil_bidders(seats)) >= contract else -1
        return points + 10 * sign * contract * (self.bids[seats[0]] == self.bids[seats[1]]), bags

    assert told(mixed(side_score=side_score)) in ((["contract-made"], {}), (["contract-set"], {}))


def test_what_a_failed_nil_loses_is_named_beside_a_fault_in_its_bags():
    engine = mixed(
        "practice/failed-nils-bags-are-the-partners-tricks",
        nil_value=lambda self, seat: -50 if self.tricks[seat] else 100,
    )
    assert told(engine) == (["nil-bags"], {"nil.lost": 50})


def test_two_numbers_for_a_nil_do_not_share_the_work_of_one_fault():
    assert told(mixed("practice/nil-adds-one-to-the-contract", nil_bags=lambda *_: (0, 0)))[1].keys() <= {
        "nil.failed_tricks"
    }


def test_no_points_are_named_from_one_wrong_score():
    classic, result = load_ruleset(), HandResult.of([5, 3, 6, 3], [0, 6, 1, 6])
    one = Evidence([SideScored(Past((0, 0), (0, 0)), result, 0, -55, 0)])
    assert with_cheapest_scoring(classic, classic, one, ()) == classic


def test_one_number_for_a_nil_is_not_split_in_two_by_a_fault_in_the_contract():
    engine = mixed("practice/nil-adds-one-to-the-contract", nil=50)
    assert told(engine, shard=(1, 1)) == (["nil-partner"], {"nil.points": 50})


def test_several_rules_that_pay_nothing_do_not_stand_for_a_losing_hand_that_is_not_added():
    engine = mixed("typos/losing-hand-is-not-added", "at_the_sheet/penalty-costs-what-a-set-would")
    assert told(engine, shard=(1, 1))[1] == {}


def test_points_for_a_nil_that_nobody_bid_are_not_put_under_a_failed_nil():
    engine = mixed("oddities/any-seat-with-no-trick-earns-a-nil", nil=125)
    assert told(engine) == (["nil-made"], {"nil.points": 125})


def test_a_house_rule_is_not_lost_in_a_sweeping_fault_that_has_no_pattern():
    engine = mixed(
        "first_drafts/both-sides-share-one-count-of-bags", "nil/nil-tricks-help-the-partner", nil=60
    )
    assert told(engine, shard=(1, 1)) == (["bag-penalty"], {**HELPS, "nil.points": 60})


def test_two_faults_under_one_clause_of_play_are_two_findings():
    def follows(self, hand, following):
        return hand if self.led_suit() == "D" else [card for card in hand if card in (*following, "AS")]

    findings = run(mixed(follows=follows), shard=(1, 4)).findings
    assert [found.clause for found in findings] == ["follow-suit", "follow-suit"]
    assert {"the card is AS" in found.condition for found in findings} == {True, False}


def test_a_score_keeper_that_adds_its_hands_up_backwards_loses_a_penalty():
    class NewestFirst(questioned(mixed("bags/one-penalty-at-most"))):
        can = ()

        def score(self, request):
            return super().score(request | {"hands": request["hands"][::-1]})

    assert [found.clause for found in run(NewestFirst, only=("bag-penalty",)).findings] == ["bag-penalty"]


def test_two_blind_nils_on_one_side_are_scored():
    class OneBlindNilASide(ReferenceAdapter):
        def score(self, request):
            for blind in (hand.get("blind", []) for hand in request["hands"]):
                blind[2:] = [own and not partners for partners, own in zip(blind, blind[2:])]
            return super().score(request)

    report = run(OneBlindNilASide, settings=(("blind_nil.points", 200),), only=("blind-nil",))
    assert [found.clause for found in report.findings] == ["blind-nil"]


def test_the_scenario_of_a_wrong_leader_has_the_trick_before():
    (found,) = run(mixed(next_leader=lambda self, taker: (taker + 1) % 4), shard=(1, 8)).findings
    assert found.clause == "winner-leads"
    assert "and the others play" in found.scenario
    assert "led to it, and" in found.situation


def test_a_wrong_score_is_told_though_another_fault_stops_the_scenario(tmp_path):
    (path := tmp_path / "two-nils.feature").write_text(
        "Feature: Nils\nScenario: Two fail\nGiven North bids nil and South bids nil\n"
        "When North takes 1 trick and South takes 1\nThen North-South score -198 for the hand\n"
    )
    engine = mixed(
        next_leader=lambda self, taker: (taker + 1) % 4,
        nil_points=lambda self, nils: -110 * len(nils),
        at_floor=lambda self, side: False,
    )
    assert "bid nil and nil" in run(engine, features=(path,)).scenarios[0].reason


def test_a_users_scenario_is_not_answered_with_the_condition_of_another_fault(tmp_path):
    class TwoFaults(Engine):
        def set(self, contract, taken):
            return -10 * contract - 100 * (contract >= 10), 0

        def bag_penalty(self, carried, new):
            is_lost = self.hands_dealt == 2 and (carried, new) == (1, 9)
            return (0, 10) if is_lost else super().bag_penalty(carried, new)

    bids = "North bids 1, East bids 1, South bids 1 and West bids 1"
    (path := tmp_path / "bags.feature").write_text(
        f"Feature: Bags\nScenario: Two penalties\nGiven {bids}\nWhen the tricks are 7, 0, 6, 0\n"
        f"And the next hand is dealt\nAnd {bids}\nAnd the tricks are 7, 1, 4, 1\nThen no rule is broken\n"
    )
    assert [found.clause for found in run(questioned(TwoFaults), features=(path,)).findings] == [
        "bag-penalty"
    ]


def test_half_of_a_dropped_number_is_not_named_from_two_nils_that_are_paid_as_one():
    def made(size, partner):
        bids, tricks = [0, size, partner, 1], [0, size, partner, 13 - size - partner]
        return SideScored(Past((0, 0), (0, 0)), HandResult.of(bids, tricks), 0, 60 + 10 * partner, 0)

    classic, known = load_ruleset(), Evidence(made(size, bid) for size in range(1, 9) for bid in range(3))
    assert with_commonest_points(classic, known)["nil.points"] == 60
    known.refuted.append(Refutation({"nil.points": 60}, False, True))
    assert with_commonest_points(classic, known)["nil.points"] == 100
