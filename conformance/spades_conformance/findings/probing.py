"""Putting a guess at the engine's rules to the test: sweep under the guess, fit again, and repeat."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from spades_conformance.findings.fitting import MOST_COUNTED, Changes, cost, fit
from spades_conformance.referee.facts import Fact
from spades_conformance.running.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.search import auctions, hands
from spades_conformance.search.suite import Effort, Job, case_job, sweep_jobs
from spades_ref import Ruleset
from spades_ref.rules.standings import score_grain

_ROUNDS = 6
_FARTHEST = 20_000  # no limit or margin is looked for beyond this
_ASKED_BY = {
    "bids": "",
    "order": "",
    "tricks": "trick_winner",
    "plays": "legal_plays",
    "scores": "score",
    "endings": "score",
}
_NEVER = {"end.target": None, "end.floor": None, "blind_nil.behind_by": 10**6, "blind_bid.behind_by": 10**6}


class Prober:
    def __init__(self, session: Session, facts: Iterable[Fact] = ()) -> None:
        self.session = session
        self.facts: dict[Fact, None] = dict.fromkeys(facts)
        self._swept: set[tuple[str, str]] = set()

    def refine(self, rules: Ruleset, areas: Sequence[str]) -> Ruleset:
        """The rules that fit best, once the sweeps of these areas under them bring nothing new."""
        for number in range(_ROUNDS):
            for area in areas:
                if (area, repr(rules.options)) not in self._swept:
                    self._swept.add((area, repr(rules.options)))
                    self._observe(
                        rules, area, lambda probe, area=area: sweep_jobs(probe, Effort(number), area)
                    )  # type: ignore[misc]
            fitted = fit(rules, self.facts, areas)
            if fitted.options == rules.options:
                break
            rules = fitted
        return rules

    def _observe(self, rules: Ruleset, area: str, jobs: Callable[[Session], Iterable[Job]]) -> list[Fact]:
        probe = self.session.under(rules)
        # Single questions are far quicker, and nothing on the way to them can go wrong.
        probe.has_table &= _ASKED_BY[area] not in probe.engine.ops
        for job in jobs(probe):
            job.run(probe)
        facts = probe.ledger.facts()
        self.facts.update(dict.fromkeys(facts))
        return facts

    def _tell(self, rules: Ruleset, area: str, stories: Iterable[Story]) -> list[Fact]:
        return self._observe(
            rules, area, lambda _: [case_job(Case("probe", story)) for story in stories if story]
        )

    def measure(self, rules: Ruleset, option: str) -> Ruleset:
        """Find a limit on the scores, or a margin between them, by doubling and then halving."""
        sign = -1 if option == "end.floor" else 1
        grain = score_grain(rules)
        short, reached = (-1 if option.endswith("behind_by") else 0), None  # in grains
        guess = max(abs(rules[option] or 0) // grain, short + 1)
        while guess * grain <= _FARTHEST and (reached is None or reached - short > 1):
            answer = self._is_reached(rules, option, sign * guess * grain)
            if answer is None and (
                reached is not None
                or not self._is_reached(rules, option, sign * (guess + 1) * grain) is not None
            ):
                break
            if answer:
                reached = guess
            elif answer is not None:
                short = guess
            if reached is None:
                guess = guess + 1 if answer is None else max(2 * guess, 100 // grain)
            else:
                # The value in hand is often right, and one step below it settles that.
                guess = reached - 1 if reached * grain == abs(rules[option] or 0) else (short + reached) // 2
        found: Changes = {option: _NEVER[option] if reached is None else sign * reached * grain}
        if found[option] == rules[option] or (reached is None and option.endswith("behind_by")):
            return rules
        area = "bids" if option.endswith("behind_by") else "endings"
        return fit(rules, self.facts, [area], hints=[found])

    def _is_reached(self, rules: Ruleset, option: str, value: int) -> bool | None:
        at, never = rules.varied({option: value}), rules.varied({option: _NEVER[option]})
        if option.endswith("behind_by"):
            roomy = at.varied({"end.floor": None})
            facts = self._tell(roomy, "bids", [auctions.blind_question(roomy, 0, value)])
        else:
            other = "end.floor" if option == "end.target" else "end.target"
            finals = [value, *[None] * (rules.sides - 1)]
            # The other limit is left out of account, and the other sides are kept where it cannot matter.
            at, never = at.varied({other: None}), never.varied({other: None})
            stories = [
                hands.landing_on(at, [value, *[0] * (rules.sides - 1)], Random(value))
                or hands.landing_on(at, finals, Random(value))
            ]
            facts = [fact for fact in self._tell(at, "endings", stories) if fact.area == "endings"][-1:]
        difference = cost(at, facts) - cost(never, facts)
        return None if difference == 0 else difference < 0

    def play_long(self, rules: Ruleset) -> Ruleset:
        """Games that run until something other than the scores must have ended them."""
        random = Random(0)
        length = MOST_COUNTED if "score" in self.session.engine.ops else MOST_COUNTED // 2
        patterns = ([True], [False], [True, False], [False, False, True], [True, True, False])
        for _ in range(3):
            games = [
                hands.long_game(rules, number % rules.sides, (pattern * length)[:length], random)
                for number, pattern in enumerate(patterns)
            ]
            self._tell(rules, "endings", games)
            fitted = fit(rules, self.facts, ["endings"])
            if fitted.options == rules.options:
                break
            rules = fitted
        return rules
