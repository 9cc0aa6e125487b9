"""Takes one story through one route, game by game and hand by hand."""

from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from spades_conformance.protocol.replies import Shown
from spades_conformance.referee.stop import Stop
from spades_conformance.runner.question_route import QuestionRoute
from spades_conformance.runner.random_games import play_random_game
from spades_conformance.runner.route import Route, StepContext, StepResult
from spades_conformance.runner.table_route import TableRoute
from spades_conformance.runner.then_steps import check_then_step
from spades_conformance.scenarios.story import Offer, Step, Story
from spades_conformance.scenarios.vocabulary import turned
from spades_conformance.staging import route as routes
from spades_conformance.staging.errors import Impossible, Unstageable
from spades_conformance.staging.outline import HandContext, dealer_for, is_thrown_in, result_only, takes_for
from spades_conformance.staging.plan import RULINGS, GamePlan, HandPlan, plan_story
from spades_conformance.staging.script import Moves, Script, write_script
from spades_conformance.staging.starts import starting_standing
from spades_ref import HandResult, Move, Ruleset
from spades_ref.rules import bidding, dealing, ending
from spades_ref.rules.scoring import Standing, score_hand

_TRIES_FOR_A_DEALER = 30
_STATE_A_RESULT = {"bids", "takes", "dealer", "play_out", *RULINGS}
_NEEDS_NO_CARDS = _STATE_A_RESULT | {"hand_score", "total", "total_bags", "bags"}
_NEEDS_NO_CARDS |= {"goes_on", "wins_game", "drawn", "finished", "kept", "is_over", "is_set", "is_made"}


class CheckedStep(NamedTuple):
    """A Then step, and what the engine made of it."""

    step: Step
    result: StepResult | None  # None where the engine does not show it
    violations_so_far: int
    right_so_far: int
    shown: Shown


@dataclass
class Staged:
    """What was worked out for a story, which each route and each rerun needs again."""

    games: list[GamePlan] = field(default_factory=list)
    scripts: dict[tuple[HandPlan, HandContext], Script] = field(default_factory=dict)


@dataclass
class StoryRunner:
    """Stages a story, and plays it by either route."""

    story: Story
    rules: Ruleset
    adapt: bool  # the story may give way to the rules and the engine; its literals then mean nothing
    thoroughly: bool
    clauses: tuple[str, ...] = ()
    variety: int = 0
    insist: bool = False  # as in HandContext
    gentle: bool = False  # a starting score is led up to by middling hands, and not by the fewest
    checked: list[CheckedStep] = field(default_factory=list)
    turned_by: int = 0  # the seats by which it was moved round at the table, to suit the engine's dealer
    staged: Staged = field(default_factory=Staged)

    def stage(self, can: frozenset[str]) -> Script | None:
        """Return the first hand's script, for an engine that takes any deal; None if it is not known."""
        with suppress(Unstageable, Stop):
            game = self._games()[0]
            start, plans = self._opening(game, "set_scores" in can)
            if not game.random_games and "whole_deal" not in plans[0].kinds and not plans[0].leads_in:
                return self._script(plans[0], self._dealer_to_ask_for(plans), start)
        return None

    def _games(self) -> list[GamePlan]:
        self.staged.games = self.staged.games or plan_story(self.story, self.rules)
        return self.staged.games

    def _script(self, plan: HandPlan, dealer: int, standing: Standing) -> Script:
        key, scripts = (plan, self._context(dealer, standing)), self.staged.scripts
        if key not in scripts:
            scripts[key] = write_script(*key)
        return scripts[key]

    def _dealer_to_ask_for(self, plans: list[HandPlan]) -> int:
        dealer = self._first_dealer(plans)[0]
        return self.rules.after(0, -1) if dealer is None else dealer

    def at_table(self, table: TableRoute) -> None:
        """Play the story at the table."""
        self.checked = []
        for number, game in enumerate(self._games()):
            for count in range(game.random_games):
                play_random_game(table, Random(game.seed + count), forgiving=True)
            for plan in self._start(table, game, number):
                self._hand_at_table(table, plan)
            if self.adapt:
                table.ask_whether_over()

    def _start(self, table: TableRoute, game: GamePlan, number: int) -> list[HandPlan]:
        """Start the game, and turn the story if the engine's dealer is not the one that it needs."""
        can = table.engine.can
        # Only its own seed brings an engine's shuffle back, and only to the same seats.
        by_seed = "set_deal" not in can and game.hands[0].is_fully_dealt(self.rules)
        # A fault may lie with one seat, so a user's story is turned only if the dealer never suits it.
        unturned = _TRIES_FOR_A_DEALER if self.thoroughly and not self.adapt else 0
        start, plans = self._opening(game, "set_scores" in can, "set_deal" not in can)
        self.turned_by = 0
        for attempt in range(unturned + _TRIES_FOR_A_DEALER):
            wanted, needed = self._first_dealer(plans)
            seed = game.seed if by_seed else (game.seed + self.variety + attempt) % 2**31
            if not number and not attempt and table.may_guess() and (script := self.stage(can)):
                table.expect(script, table.new_game_request(seed, wanted, start))
            dealer = table.new_game(seed, wanted, start)
            if wanted is None or not needed or dealer == wanted:
                return plans
            if by_seed or attempt < unturned:
                continue
            self.turned_by = (self.turned_by + dealer - wanted) % self.rules.players
            game = plan_story(turned(self.story, self.turned_by, self.rules), self.rules)[number]
            given, (start, plans) = start, self._opening(game, "set_scores" in can, "set_deal" not in can)
            if start == given and self._first_dealer(plans)[0] == dealer:
                return plans
        raise Stop("unsupported", "the engine never chose a dealer that suits the case")

    def _opening(
        self, game: GamePlan, takes_scores: bool, shuffles: bool = False
    ) -> tuple[Standing, list[HandPlan]]:
        """Return the scores to start from, and the story's hands after any that must lead up to them."""
        rules = self.rules
        wanted = starting_standing(rules, game.starts, self.adapt, game.line)
        zero = Standing.start(rules)
        bids_first = game.hands[0].first_named is not None
        if wanted != zero and not takes_scores:
            lead_in = routes.route_to(rules, wanted.scores, wanted.bags, shuffles or self.gentle)
            lead_in = lead_in or routes.route_to(rules, wanted.scores, wanted.bags, False)
            if lead_in is None or (bidding.is_unbid(rules, 0) and not bids_first):
                raise Stop(
                    "unsupported", "the engine takes no starting score, and no hands were found that reach it"
                )
            if not self.adapt and self._turns_on_being_first(game.hands[0]):
                raise Stop("unsupported", "the engine takes no starting score, so this is not its first hand")
            return zero, [*map(_plan_of, lead_in), *game.hands]
        if not (bidding.is_unbid(rules, 0) and bids_first):
            return wanted, game.hands
        opening = routes.unbid_opening(rules)
        if takes_scores:
            wanted = wanted._replace(
                scores=tuple(
                    score - side.points for score, side in zip(wanted.scores, score_hand(rules, opening))
                )
            )
        return wanted, [_plan_of(opening), *game.hands]

    def _turns_on_being_first(self, plan: HandPlan) -> bool:
        """Return whether the hand would end the game as its first, and not after hands that lead up to it."""
        rules = self.rules
        result = HandResult((), tuple(takes_for(plan, rules)), tuple(plan.offences))
        return bool(Standing.start(rules).after(rules, result).too_few) and not bidding.is_unbid(rules, 0)

    def _first_dealer(self, plans: list[HandPlan]) -> tuple[int | None, bool]:
        found: tuple[int | None, bool] = (None, False)
        passed = 0
        for number, plan in enumerate(plans):
            dealer, needed = dealer_for(plan, self.rules, bidding.is_unbid(self.rules, number))
            if dealer is not None and not found[1]:
                found = (self.rules.after(dealer, -passed), needed)
            passed += dealing.next_dealer(self.rules, 0, is_thrown_in(plan, self.rules)) != 0
        return found

    def _hand_at_table(self, table: TableRoute, plan: HandPlan) -> None:
        can, before = table.engine.can, table.standing
        if ending.outcome(self.rules, before).over and before.hands:
            raise Impossible("the game is over before this hand", plan.steps[0].line if plan.steps else 0)
        tries_its_shuffle = "whole_deal" in plan.kinds and "shuffle" in can and not plan.names_cards
        if "set_deal" in can and not tries_its_shuffle:
            script = self._script(plan, table.referee.next_dealer, before)
            if not table.referee.over and not table.referee.stop and table.may_guess():
                table.expect(script)
            dealer = table.deal(script.hands, script.stock).dealer
        else:
            if plan.names_cards and not plan.is_fully_dealt(self.rules):
                raise Stop("unsupported", "the engine shuffles for itself, so it cannot be given these cards")
            hand = table.deal()
            dealer = hand.dealer
            while hand.phase == "draw" and hand.turn is not None:
                table.play(Moves([Move("draw", hand.turn, True)], False))
            script = write_script(plan, self._context(dealer, before), [*map(list, hand.dealt or hand.held)])
        dealer_matters = "is_dealer" not in plan.kinds and plan.kinds != {"dealer", "play_out"}
        table.strayed |= dealer_matters and plan.dealer not in (None, dealer)
        self._follow(table, script, table.standing)

    def by_questions(self, questions: QuestionRoute) -> None:
        """Put the story to the engine as single questions."""
        self.checked = []
        for game in self._games():
            start, plans = self._opening(
                game, "set_scores" in questions.engine.can or "score" not in questions.engine.ops
            )
            questions.new_game(start)
            dealer = self._dealer_to_ask_for(plans)
            for plan in plans:
                before = questions.standing
                if before.hands and ending.outcome(self.rules, before).over:
                    raise Impossible("the game is over before this hand")
                if not self.adapt and plan.dealer not in (None, dealer):
                    name = self.rules.seat_name(dealer)
                    raise Impossible(f"it is {name}'s turn to deal", plan.line_of("dealer"))
                context = self._context(dealer, before)
                questions.note_rulings(plan.offences, "time_called" in plan.kinds)
                if plan.takes and plan.kinds <= _NEEDS_NO_CARDS:
                    self._score_only(questions, plan, context)
                    thrown_in = False
                else:
                    script = self._script(plan, dealer, before)
                    questions.deal(dealer, script.hands, script.stock)
                    self._follow(questions, script, before)
                    thrown_in = questions.hand is not None and questions.hand.phase == "thrown in"
                dealer = dealing.next_dealer(self.rules, dealer, thrown_in)

    def _score_only(self, questions: QuestionRoute, plan: HandPlan, context: HandContext) -> None:
        questions.clear_table()
        for item in plan.steps:
            if item.kind == "takes" and questions.standing.hands == context.standing.hands:
                questions.score(result_only(plan, context))
            elif item.kind not in _STATE_A_RESULT:
                self._read(questions, item, context.standing)

    def _follow(self, route: Route, script: Script, before: Standing) -> None:
        for item in script.items:
            if isinstance(item, Step):
                self._read(route, item, before)
                continue
            route.play(item)
            hand = route.hand
            if script.takes and hand and hand.phase == "scored" and hand.tricks != script.takes:
                route.strayed = True

    def _read(self, route: Route, outcome: Step, before: Standing) -> None:
        if route.strayed and not self.adapt:
            raise Stop("blocked", "the engine did not let the case be set up as it is written")
        result = check_then_step(StepContext(route, before.scores, self.thoroughly, self.clauses), outcome)
        self.checked.append(
            CheckedStep(outcome, result, len(route.notes.violations), len(route.notes.right), route.shown)
        )

    def _context(self, dealer: int, standing: Standing) -> HandContext:
        return HandContext(self.rules, dealer, standing, self.adapt, self.variety, self.insist)


def _plan_of(result: HandResult) -> HandPlan:
    bids = {bid.seat: Offer(bid.tricks) for bid in result.auction}
    takes = dict(enumerate(result.tricks))
    steps = [Step("takes", takes=tuple(takes.items()))]
    return HandPlan(steps, bids=bids, takes=takes, kinds={"takes"}, leads_in=True)
