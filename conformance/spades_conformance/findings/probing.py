"""Putting a guess at the engine's rules to the test: sweep under the guess, fit again, and repeat."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from spades_conformance.findings.candidates import MOST_COUNTED
from spades_conformance.findings.fitting import cost, fit, options_read, spread
from spades_conformance.referee.facts import Fact
from spades_conformance.referee.scores import Ended
from spades_conformance.running.session import Session
from spades_conformance.scenarios.story import Case, Story
from spades_conformance.search import auctions, endings
from spades_conformance.search.long_games import MADE, SET, long_game
from spades_conformance.search.starts import score_near
from spades_conformance.search.suite import Effort, game_jobs, sweep_jobs
from spades_ref import Ruleset
from spades_ref.rules.scoring import Standing
from spades_ref.rules.standings import score_grain

_ROUNDS = 6
_FARTHEST = 20_000  # no limit or margin is looked for beyond this
_ASKED_BY = {"tricks": "trick_winner", "scores": "score", "endings": "score"}
# The options that are measured in points of the total, each with its area and a value that is never reached.
_MEASURED = {
    "end.floor": ("endings", None),
    "end.target": ("endings", None),
    "blind_nil.behind_by": ("bids", 100_000),
    "blind_bid.behind_by": ("bids", 100_000),
}


class Prober:
    def __init__(self, session: Session, facts: Iterable[Fact] = ()) -> None:
        self.engine, self.habits = session.engine, session.habits
        self.facts: dict[Fact, None] = dict.fromkeys(facts)
        self._done: dict[str, list[dict[str, object]]] = {}  # by probe: the options that bore on each run

    def refine(self, rules: Ruleset, areas: Sequence[str]) -> Ruleset:
        """The rules that fit best, once the sweeps of these areas under them bring nothing new."""
        for number in range(_ROUNDS):
            new = [area for area in areas if self._is_new(area, rules)]
            for area in new:
                probe = self._session(rules, area)
                # An engine that shuffles shows its rules of play only in the games that it deals.
                by_games = area == "plays" and "set_deal" not in self.engine.can
                games = game_jobs(probe, Effort(number + 1)) if by_games else ()
                for job in chain(sweep_jobs(probe, Effort(number), area), games):
                    job.run(probe)
                self._mark(area, rules, [fact for fact in self._keep(probe) if fact.area == area])
            if number and not new:
                break
            before, rules = rules, fit(rules, self.facts, areas)
            for option in filter(_MEASURED.__contains__, rules.differences(before)):
                rules = self._measure(rules, option)
        return rules

    def _is_new(self, probe: str, rules: Ruleset) -> bool:
        return not any(read.items() <= rules.options.items() for read in self._done.get(probe, ()))

    def _mark(self, probe: str, rules: Ruleset, facts: Sequence[Fact]) -> None:
        """A probe need not be run again until an option that bore on it changes."""
        names = [*options_read(rules, spread(facts, 200)), "bidding.first_hand", "bidding.form"]
        self._done.setdefault(probe, []).append(
            {name: rules[name] for name in (names if facts else rules.options)}
        )

    def _session(self, rules: Ruleset, area: str) -> Session:
        probe = Session(self.engine, rules)
        probe.habits = self.habits
        # Single questions are far quicker, and nothing on the way to them can go wrong.
        probe.has_table &= _ASKED_BY.get(area) not in self.engine.ops
        return probe

    def _keep(self, probe: Session) -> list[Fact]:
        facts = probe.ledger.facts()
        self.facts.update(dict.fromkeys(facts))
        return facts

    def _tell(self, rules: Ruleset, area: str, stories: Iterable[Story]) -> list[Fact]:
        probe = self._session(rules, area)
        for story in filter(None, stories):
            probe.run(Case("probe", story))
        return [fact for fact in self._keep(probe) if fact.area == area]

    def measure_all(self, rules: Ruleset, area: str) -> Ruleset:
        for option, (its_area, _) in _MEASURED.items():
            if its_area == area and not rules.is_idle(option):
                rules = self._measure(rules, option)
        return rules

    def _measure(self, rules: Ruleset, option: str) -> Ruleset:
        """Find a limit on the scores, or a margin between them, by doubling and then halving."""
        area, never = _MEASURED[option]
        grain = score_grain(rules) * (-1 if option == "end.floor" else 1)
        short, reached = (0 if never is None else -1), None  # in grains
        held = guess = max(-(-(rules[option] or 0) // grain), short + 1)
        while abs(guess * grain) <= _FARTHEST and (reached is None or reached - short > 1):
            near = [each for each in range(guess, guess + 4) if reached is None or each < reached]
            answers = ((each, self._is_reached(rules, option, each * grain)) for each in near)
            guess, answer = next(
                ((each, answer) for each, answer in answers if answer is not None), (0, None)
            )
            if answer is None:
                break
            short, reached = (short, guess) if answer else (guess, reached)
            if reached is None:
                guess = max(2 * guess, 100 // abs(grain), 1)
            else:
                # The value in hand is often right, and one step below it settles that.
                guess = reached - 1 if reached == held else (short + reached) // 2
        value = never if reached is None else reached * grain
        if value == rules[option] or (reached is None and never is not None):
            return rules
        return fit(rules, self.facts, [area], hints=[{option: value}])

    def _is_reached(self, rules: Ruleset, option: str, value: int) -> bool | None:
        area, never = _MEASURED[option]
        # Scores may go wherever the probe needs them.
        roomy = rules.varied(
            {"end.floor": None} if area == "bids" else {"end.floor": None, "end.target": None}
        )
        at, beyond = roomy.varied({option: value}), roomy.varied({option: never})
        if area == "bids":
            facts = self._tell(at, area, [auctions.blind_question(at, 0, value)])
        else:
            finals = [value, *[None] * (rules.sides - 1)]
            facts = self._tell(at, area, [endings.landing_on(at, finals, Random(value))])
        if difference := cost(at, facts) - cost(beyond, facts):
            return difference < 0
        # A hand that leads up to the probe may already have passed the limit.
        return any(isinstance(fact, Ended) and fact.over and fact.distance(at) for fact in facts) or None

    def play_long(self, rules: Ruleset) -> Ruleset:
        """Games that run until something other than the scores must have ended them."""
        random = Random(0)
        length = MOST_COUNTED if "score" in self.engine.ops else MOST_COUNTED // 2
        patterns = (SET, MADE, SET + MADE, MADE * 2 + SET, SET * 2 + MADE)
        for _ in range(_ROUNDS):
            if not self._is_new("long", rules):
                break
            games = [
                long_game(rules, number % rules.sides, (fates * length)[:length], random)
                for number, fates in enumerate(patterns)
            ]
            if "set_scores" in self.engine.can:  # from a high score, many sets fit above the floor
                high = score_near(rules, (rules["end.target"] or 1) - 1, 0)
                start = Standing.start(rules, [high, *[0] * (rules.sides - 1)])
                games.append(long_game(rules, 0, SET * length, random, start))
            self._mark("long", rules, self._tell(rules, "endings", games))
            rules = fit(rules, self.facts, ["endings"])
        return rules
