"""Putting a guess at the engine's rules to the test: sweep under the guess, fit again, and repeat."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from random import Random

from spades_conformance.diagnosis.candidates import LIMIT_SIGNS, MOST_COUNTED
from spades_conformance.diagnosis.evidence import Evidence
from spades_conformance.diagnosis.fitting import AREAS, fit, simplified
from spades_conformance.diagnosis.measuring import MEASURED, measure_limit, measure_margin
from spades_conformance.diagnosis.probes import ON_THE_WAY, Probes
from spades_conformance.facts.base import Fact
from spades_conformance.facts.choices import BidChoice
from spades_conformance.facts.endings import Ended
from spades_conformance.facts.scores import SideScored
from spades_conformance.facts.turns import TrickAnswered, TrickWon
from spades_conformance.generate.hands import whole_hand
from spades_conformance.generate.jobs import Effort
from spades_conformance.generate.long_games import MADE, SET, long_game, one_way_game
from spades_conformance.generate.scores import side_classes
from spades_conformance.generate.starts import score_near
from spades_conformance.generate.suite import is_large
from spades_conformance.generate.variations import varied_bid, varied_ending, varied_hand, varied_trick
from spades_conformance.runner.session import Session
from spades_conformance.scenarios.building import hand_steps
from spades_conformance.scenarios.story import Step, Story
from spades_ref import Ruleset
from spades_ref.rules.scoring import Standing
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import DEFAULTS

_ROUNDS = 8
_HASTY_ROUNDS = 3  # in which a sweep may be dropped for a better guess
# A check has met positions of every kind here, whatever the engine's rules, so a sample of a sweep will do.
_WELL_TRODDEN = ("tricks", "plays", "scores")
_ONE_WAY_GAMES = 6  # towards each limit
_VARIATIONS, _OF_A_GROUP = 150, 30


class Prober:
    """Asks the engine more, and adds what it shows to `known`."""

    def __init__(self, session: Session, known: Evidence, seed: int = 0, is_brief: bool = False) -> None:
        self.engine, self.known, self.probes = session.engine, known, Probes(session, known, is_brief)
        self._seed, self._is_brief = seed, is_brief

    def put_to_test(self, base: Ruleset, rules: Ruleset) -> Ruleset:
        """Return the rules that fit best once fresh cases have been made for each value that is not `base`'s.

        The boundaries of an area are then tried as the engine has them, where other faults may be hiding.
        """
        known = self.known
        changes = rules.differences(base)
        if changes and self.probes.is_new("first game", DEFAULTS):
            self.probes.play_first_game(rules)
            rules = simplified(rules, base, known)  # a guess from a few cases may not outlast one game
        areas = {
            area
            for area in known.areas
            if sum(known.distances(rules, area)) < sum(known.distances(base, area))
        }
        if not changes.keys().isdisjoint(ON_THE_WAY):
            areas = {*AREAS}
        if "bids" in areas:  # a bid that was not expected has been seen neither followed nor scored
            areas |= {"order", "scores"}
        if known.wrong(
            base, "scores", "tricks", "endings", "order"
        ):  # its games then miss the totals that were meant
            areas.add("endings")
        for area in filter(areas.__contains__, AREAS):
            if area == "endings" and "set_scores" not in self.engine.can and known.wrong(rules, "scores"):
                rules = self._play_to_the_limits(rules)
            if area == "bids" or (area == "endings" and known.wrong(base, area)):
                rules = self.measure_all(rules, area)
            rules = self._sweep_once(rules, area) if self._is_brief else self.refine(rules, [area])
        if "endings" in areas:  # a limit that was settled last has not had its own boundaries tried
            self.sweep(rules, "endings")
            whole = fit(rules, known, ["endings"])
            rules = rules if known.wrong(whole, "endings") else whole
        return rules

    def _play_to_the_limits(self, rules: Ruleset) -> Ruleset:
        """Return the rules that fit games which run on until the engine ends them, whatever it scores."""
        # An engine that does not show the end would be sent hands that follow it.
        if self.known["endings"] and self.probes.is_new("one way", DEFAULTS):
            random, roomy = Random(0), rules.varied(dict.fromkeys(LIMIT_SIGNS))
            limits = [2 * (rules[name] or OPTIONS[name].default) for name in LIMIT_SIGNS]
            games = product(range(_ONE_WAY_GAMES), limits)
            stories = [one_way_game(roomy, number % rules.sides, limit, random) for number, limit in games]
            self.probes.tell(roomy, "endings", stories)
            self.probes.mark("one way", DEFAULTS, ())
        return fit(rules, self.known, ["endings"])

    def vary(self, rules: Ruleset, groups: Sequence[Sequence[Fact]]) -> None:
        """Run variations on some wrong bids, scores, endings or tricks, as many for each group."""
        random = Random(len(groups))
        takes_scores, takes_deals = (each in self.engine.can for each in ("set_scores", "set_deal"))
        stories: dict[str, list[Story]] = defaultdict(list)
        for group in groups:
            for fact in random.choices(group, k=max(min(_VARIATIONS // len(groups), _OF_A_GROUP), 1)):
                if isinstance(fact, SideScored) and fact.last_taker is None and not fact.is_pooled:
                    story = varied_hand(rules, fact.before, fact.result, random, takes_scores)
                    stories[fact.area].append(story)
                elif isinstance(fact, Ended) and takes_scores:
                    stories[fact.area].append(varied_ending(rules, fact.past, random))
                elif isinstance(fact, BidChoice):
                    stories[fact.area].append(varied_bid(rules, fact, random))
                elif isinstance(fact, TrickWon) and (isinstance(fact, TrickAnswered) or takes_deals):
                    stories[fact.area].append(varied_trick(rules, fact.cards, random))
        for area, told in stories.items():
            self.probes.tell(rules, area, told)

    def _sweep_once(self, rules: Ruleset, area: str) -> Ruleset:
        """Return the rules that fit best after one sweep. What it suggests is decided before it is swept."""
        self.sweep(rules, area)
        return fit(rules, self.known, [area])

    def sweep(self, rules: Ruleset, area: str) -> None:
        """Run the area's sweep under these rules, unless that has been done."""
        if self.probes.is_new(area, rules):
            sweep = self.probes.sweep(rules, area, Effort(self._seed, one_side=True))
            next(sweep)
            if area not in _WELL_TRODDEN:
                next(sweep, None)

    def try_own_bidding(self, base: Ruleset, rules: Ruleset) -> bool:
        """Sweep the bidding under the final rules if it is the engine's own, and return whether it is.

        A mismatch, such as a blind bid taken after a look, does not count if it was seen under a guess.
        """
        is_own = any(clauses()[OPTIONS[name].clause].area == "bidding" for name in rules.differences(base))
        for area in ("bids", "order") if is_own else ():
            list(self.probes.sweep(rules, area, Effort(self._seed)))
        return is_own

    def refine(self, rules: Ruleset, areas: Sequence[str]) -> Ruleset:
        """Return the rules that fit best, once the sweeps of these areas under them bring nothing new."""
        rules = fit(rules, self.known, areas)
        for number in range(_ROUNDS):
            new = [area for area in areas if self.probes.is_new(area, rules)]
            if not new:
                break
            sweeps = [
                self.probes.sweep(rules, area, Effort(self._seed + number, one_side=is_large(rules)))
                for area in new
            ]
            for sweep in sweeps:
                next(sweep)
            fitted = fit(rules, self.known, areas)
            # Most of a sweep would be wasted on a guess that its first cases have already put right.
            if fitted.options == rules.options or number >= _HASTY_ROUNDS:
                for sweep in sweeps:
                    next(sweep, None)
                fitted = fit(fitted, self.known, areas) if sweeps else fitted
            before, rules = rules, fitted
            for option in filter(MEASURED.__contains__, rules.differences(before)):
                rules = self._measure(rules, option)
        return rules

    def measure_all(self, rules: Ruleset, area: str) -> Ruleset:
        """Return the rules that fit best once the area's limits or margins have been measured."""
        for option, its_area in MEASURED.items():
            if its_area == area and not rules.is_idle(option):
                rules = self._measure(rules, option)
        return rules

    def _measure(self, rules: Ruleset, option: str) -> Ruleset:
        area = MEASURED[option]
        if self._is_brief and rules[option] in self.known.limits.get(option, ()):
            return rules
        measure = measure_limit if area == "endings" else measure_margin
        values = measure(self.probes, rules, option)
        if area == "endings":
            self.known.limits[option] = values
        hints = [{option: value} for value in values if value != rules[option]]
        return fit(rules, self.known, [area], hints) if hints else rules

    def score_blind_nils(self, rules: Ruleset) -> None:
        """Have some blind nils scored. A score keeper has no other way to show that it knows them."""
        guess, random = rules.varied({"blind_nil.points": rules["nil.points"]}), Random(0)
        parts = (part for part in side_classes(guess, random) if part.blind)
        results = (whole_hand(guess, place % rules.sides, part, random) for place, part in enumerate(parts))
        self.probes.tell(guess, "scores", map(hand_steps, filter(None, results)))

    def has_a_clock(self, rules: Ruleset) -> bool:
        """Return whether a game in which time is called ends sooner than these rules have it end."""
        if "score_time" not in self.engine.can:
            return False
        game = long_game(rules, 0, (MADE + SET) * (MOST_COUNTED // 2), Random(0))
        # No option's value can be read from this game, so its facts are kept apart.
        facts = Probes(self.probes.session, Evidence()).tell(rules, "endings", [(Step("time_called"), *game)])
        wrong = [fact for fact in facts if isinstance(fact, Ended) and fact.distance(rules)]
        return any(not fact.distance(rules.varied({"end.minutes": 1})) for fact in wrong)

    def play_long(self, rules: Ruleset) -> Ruleset:
        """Return the rules that fit games which run until something other than the scores must end them."""
        random = Random(0)
        length = MOST_COUNTED if "score" in self.engine.ops else MOST_COUNTED // 2
        patterns = (SET, MADE, SET + MADE, MADE * 2 + SET, SET * 2 + MADE)
        for _ in range(_ROUNDS):
            if not self.probes.is_new("long", rules):
                break
            games = [
                long_game(rules, number % rules.sides, (fates * length)[:length], random)
                for number, fates in enumerate(patterns)
            ]
            if "set_scores" in self.engine.can:  # from a high score, many sets fit above the floor
                high = score_near(rules, (rules["end.target"] or 1) - 1, 0)
                start = Standing.start(rules, [high, *[0] * (rules.sides - 1)])
                games.append(long_game(rules, 0, SET * length, random, start))
            self.probes.mark("long", rules, self.probes.tell(rules, "endings", games))
            rules = fit(rules, self.known, ["endings"])
        return rules
