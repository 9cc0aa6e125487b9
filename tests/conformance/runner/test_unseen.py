"""The shuffle, the computer player's whole hands, cards in transit and second tries are all observed."""

from random import Random

import pytest

from faults import unseen
from faults.catalogue import FAULTS
from faults.classic_engine import Engine
from faults.measure import replays, run
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.gates.required import with_requirements
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.suite import all_jobs
from spades_conformance.protocol.connection import Connection
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.referee.shuffles import DealTally
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.reader import parse_cases, shipped_cases
from spades_ref import load_ruleset, shipped_rulesets
from spades_ref.rules import dealing


def observe(engine, prefix, ruleset="classic", only=()):
    """What the jobs whose ids start with the prefix show."""
    rules = load_ruleset(ruleset, getattr(engine, "settings", ()))
    with Connection(AdapterSource(python=engine)) as connection:
        session = Session(connection, rules)
        for job in all_jobs(session.scope, Effort(), (), only, done=("tricks", "bids", "plays", "scores")):
            if job.id.startswith(prefix):
                session.run(job)
        return session.observations()


def suspects(observed):
    return {violation.judgment.involved[0] for violation in observed.violations}


@pytest.mark.parametrize(
    ("name", "prefix", "clause"),
    [
        ("never-shuffles", "sweep/fair-deal", "fair-deal"),
        ("same-deal-in-every-game", "sweep/fair-deal", "fair-deal"),
        ("same-deal-all-through-a-game", "sweep/fair-deal", "fair-deal"),
        ("cuts-for-a-shuffle", "sweep/fair-deal", "fair-deal"),
        ("sorts-by-a-random-comparison", "sweep/fair-deal", "fair-deal"),
        ("no-card-stays-in-its-place", "sweep/fair-deal", "fair-deal"),
        ("swaps-with-any-place", "sweep/fair-deal", "fair-deal"),
        ("one-shuffle-in-five-hundred-doubles-a-card", "sweep/fair-deal", "deal"),
        ("player-crashes-on-wests-last-card", "player/", "fair-player"),
        ("player-crashes-once-its-nil-has-failed", "player/", "fair-player"),
        ("player-revokes-to-keep-its-nil", "player/", "fair-player"),
        ("player-bids-fourteen-late-in-a-game", "player/", "fair-player"),
        ("player-peeks-in-the-last-tricks", "player/", "fair-player"),
        ("a-revoke-is-taken-when-sent-again", "retry/", "follow-suit"),
        ("cards-in-transit-are-shown-to-all", "sweep/transit", "hidden-cards"),
        ("the-partner-may-pass-first", "sweep/transit", "nil-exchange"),
        ("cards-may-be-passed-back-after-the-exchange", "sweep/transit", "nil-exchange"),
        ("the-wrong-side-wins-when-both-are-set-out", "sweep/all-set", "higher-wins"),
    ],
)
def test_a_fault_is_observed_under_its_own_clause(name, prefix, clause):
    fault = FAULTS[f"unseen/{name}"]
    observed = observe(fault.engine, prefix, fault.ruleset, only=(clause, "fair-deal"))
    assert (suspects(observed), observed.notes) == ({clause}, ())


@pytest.mark.parametrize("period", [2, 3, 4])
def test_deals_that_come_round_again_within_a_turn_of_the_table_are_seen(period):
    class Repeating(unseen.SameDealAllThroughAGame):
        def mix(self, cards):
            Random(f"{self.seed} {self.hands_dealt % period}").shuffle(cards)

    assert suspects(observe(Repeating, "sweep/fair-deal", only=("fair-deal",))) == {"fair-deal"}


def test_tricks_that_are_gathered_and_dealt_with_no_shuffle_are_seen():
    engine = FAULTS["at_the_table/later-hands-are-dealt-from-the-gathered-tricks"].engine
    assert suspects(observe(engine, "sweep/fair-deal", only=("fair-deal",))) == {"fair-deal"}


@pytest.mark.parametrize(
    ("name", "members"),
    [
        ("at_the_sheet/side-is-not-tested-at-the-target-in-a-hand-with-a-penalty", {}),
        ("at_the_sheet/game-cannot-end-while-a-total-is-zero", {}),
        (
            "misapplied/both-past-the-target-and-the-better-hand-wins",
            {"target": 750, "settings": {"end.target": 750}},
        ),
        ("misapplied/fewer-bags-break-a-tie", {"limit": 7, "settings": {"bags.limit": 7}}),
        (
            "oddities/hand-after-a-tie-ends-the-game-whatever-the-totals",
            {"target": 250, "settings": {"end.target": 250}},
        ),
    ],
)
def test_a_finish_that_anything_but_the_totals_settles_is_seen(name, members):
    faulty, right = (type("Housed", (engine,), members) for engine in (FAULTS[name].engine, Engine))
    assert observe(faulty, "sweep/finishes", only=("target", "tie")).violations
    assert not observe(right, "sweep/finishes", only=("target", "tie")).violations


@pytest.mark.parametrize(
    ("number", "case"), [(1, "nil-takes-the-first-trick"), (13, "nil-takes-the-last-trick")]
)
def test_a_nil_that_may_take_the_first_or_the_last_trick_is_seen(number, case):
    class Forgiving(Engine):
        def credit(self, seat):
            if len(self.played) + 1 == number:
                self.forgiven = seat
            super().credit(seat)

        def nil_value(self, seat):
            return self.nil if self.tricks[seat] == (seat == self.forgiven) else -self.nil

    with Connection(AdapterSource(python=Forgiving)) as connection:
        session = Session(connection, load_ruleset())
        assert session.run(next(each for each in shipped_cases() if each.id == case)).status == "failed"


def test_a_fair_shuffle_passes_and_says_how_closely_it_was_looked_at():
    observed = observe(unseen.Shuffler, "sweep/fair-deal", only=("fair-deal",))
    assert "fair-deal" in observed.decided
    (note,) = observed.notes
    assert "2,000 deals" in note
    assert "36% of the time, in place of 25%" in note


@pytest.mark.parametrize("name", shipped_rulesets())
def test_fair_deals_pass_at_every_shipped_table(name):
    rules, random = load_ruleset(name), Random(name)
    tally = DealTally(rules)
    for _ in range(3):
        for _ in range(tally.deals or 125):
            assert tally.add(dealing.share_out(rules, dealing.shuffled(rules, random)))
        assert tally.judge() is None


def test_a_finding_about_the_shuffle_replays():
    (found,) = run(unseen.CutsForAShuffle, only=("fair-deal",), games=0, shard=(1, 2)).findings
    assert found.clause == "fair-deal"
    assert replays(found.scenario, unseen.CutsForAShuffle)


def test_a_shuffle_that_is_not_shown_is_not_required():
    engine = type("Hidden", (unseen.Shuffler,), {"hides": ("hands",)})
    report = with_requirements(run(engine, only=("fair-deal", "dealer-rotates"), shard=(1, 16)), ["all"])
    assert "fair-deal" not in report.clauses


class PlaysItsChoice(unseen.Player):
    def card(self, seat):
        self.hands[seat].remove(card := super().card(seat))
        return card


class LeadsSpadesAtWill(unseen.Player):
    hides = ("legal",)

    def leads(self, hand):
        return hand


class DrawsOnItsGamesDice(unseen.Player):
    def card(self, seat):
        return self.random.choice(sorted(self.legal_cards(seat)))


@pytest.mark.parametrize(
    ("engine", "blamed"),
    [(PlaysItsChoice, set()), (LeadsSpadesAtWill, {"spade-lead"}), (DrawsOnItsGamesDice, set())],
)
def test_an_honest_player_is_not_accused(engine, blamed):
    observed = observe(engine, "player/", only=("fair-player",))
    assert suspects(observed) <= blamed
    assert "fair-player" in observed.decided or engine is PlaysItsChoice


@pytest.mark.parametrize(
    ("engine", "behind", "status"),
    [
        (unseen.RefusesANeedlessLook, 0, "passed"),
        (unseen.BlindNilIsTakenAfterLooking, 100, "failed"),
        (ReferenceAdapter, 100, "passed"),
    ],
)
def test_a_look_may_be_refused_if_needless_and_ends_a_blind_bid(engine, behind, status):
    rules = load_ruleset("pagat")
    text = f"""Feature: Looking
      Scenario: A look
        Given East-West have {behind}
        When North looks at the cards
        Then North may not bid blind nil
        And North may bid 3"""
    (case,) = parse_cases(text, "look.feature", rules)
    with Connection(AdapterSource(python=engine)) as connection:
        connection.set_rules(rules.options)
        assert Session(connection, rules).run(case).status == status
