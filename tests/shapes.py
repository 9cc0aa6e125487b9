"""The reference cut down to the shapes of real engines. Each notes any request that it should not get."""

from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from shape_faults import FaultyAdapter
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.protocol.messages import TABLE_OPS
from spades_conformance.protocol.requests import move_in
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.scenarios.moves import MOVES
from spades_ref import load_ruleset
from spades_ref.hand import Hand
from spades_ref.rules import ending
from spades_ref.rules.scoring import Standing
from spades_ref.rules.standings import could_stand

HOUSE_OPS = tuple(kind for kind in MOVES if kind not in TABLE_OPS)
FIELDS = ("legal", "hands", "dealer", "bids", "trick", "tricks", "broken", "scores", "bags", "over", "winner")
_NEEDS = {"scores": "set_scores", "bags": "set_scores", "dealer": "set_dealer"}


@dataclass(frozen=True)
class Shape:
    ops: tuple = (*TABLE_OPS, *HOUSE_OPS, "view")
    can: tuple = ("set_deal", "set_dealer", "set_scores", "refuse")
    fields: tuple = FIELDS  # of `state` and `score`
    dealer: object = 3  # without set_dealer: a seat, "seeded" or "unseeded"
    repeats_deals: bool = True
    refusal_ends_game: bool = False
    unchecked: dict = field(default_factory=dict)

    def without(self, *names):
        """Each name is an op, a `can` or a field."""
        kept = [tuple(n for n in part if n not in names) for part in (self.ops, self.can, self.fields)]
        return replace(self, ops=kept[0], can=kept[1], fields=kept[2])

    def showing(self, *fields):
        return replace(self, fields=fields)

    def but(self, **changes):
        return replace(self, **changes)


TABLE = Shape()
SCORE_KEEPER = Shape(ops=("score",), can=("set_scores",))
SHAPES = {
    "table": TABLE,
    "score keeper": SCORE_KEEPER,
    "score keeper from zero": SCORE_KEEPER.without("set_scores"),
    "bare score keeper": SCORE_KEEPER.without("set_scores").showing("scores"),
    "legal_bids alone": Shape(ops=("legal_bids",), can=()),
    "legal_plays alone": Shape(ops=("legal_plays",), can=()),
    "trick_winner alone": Shape(ops=("trick_winner",), can=()),
    "no starting score": TABLE.without("set_scores"),
    "no dealer": TABLE.without("set_dealer", "dealer"),
    "fixed dealer": TABLE.without("set_dealer").but(dealer=1),
    "seeded dealer": TABLE.without("set_dealer").but(dealer="seeded"),
    "unseeded dealer": TABLE.without("set_dealer").but(dealer="unseeded"),
    "shuffles": TABLE.without("set_deal"),
    "shuffles unrepeatably": TABLE.without("set_deal").but(repeats_deals=False),
    "lists nothing": TABLE.without("legal"),
    "never refuses": TABLE.without("refuse"),
    "refusal ends game": TABLE.but(refusal_ends_game=True),
    "turn alone": TABLE.without("view").showing(),
    "turn and scores": TABLE.without("view").showing("scores"),
    "mute": TABLE.without("view", "refuse").showing("scores"),
    "callback loop": TABLE.without("set_scores", "set_dealer", "legal", "dealer").but(refusal_ends_game=True),
    "closed box": TABLE.without("set_deal", "set_dealer", "set_scores", "legal").but(
        dealer="unseeded", repeats_deals=False, refusal_ends_game=True
    ),
    "trusting shuffler": TABLE.without("set_deal", "set_dealer", "set_scores", "refuse").but(dealer="seeded"),
}


class Shaped:
    """An adapter of this shape around another. What the protocol forbids is added to `breaches`."""

    def __init__(self, shape, inner, breaches, luck):
        self.shape, self.inner, self.breaches, self.luck = shape, inner, breaches, luck
        self.hidden = set(FIELDS).difference(shape.fields)
        if "legal" in self.hidden:
            self.hidden |= {"legal_blind", "phase"}
        self.in_game = False

    def handle(self, request):
        shape, op = self.shape, request["op"]
        if op == "hello":
            own = {"ops": list(shape.ops), "can": list(shape.can), "unchecked": shape.unchecked}
            return self.inner.handle(request) | own
        if breach := self._breach(request):
            self.breaches.append(f"{breach}: {request}")
        if op == "new_game":
            request, self.in_game = self._own_start(request), True
        elif op in (*TABLE_OPS, *HOUSE_OPS, "view") and not self.in_game:
            return {"id": request["id"], "error": "no game is running"}
        reply = self.inner.handle(request)
        if "refused" in reply and shape.refusal_ends_game:
            reply["ended"], self.in_game = True, False
        if op in ("state", "score"):
            for name in self.hidden:
                reply.pop(name, None)
        return reply

    def _own_start(self, request):
        shape, seats = self.shape, self.inner.in_force.players
        luck = next(self.luck)
        seeds = {"seeded": request["seed"], "unseeded": luck}
        dealer = (
            Random(seeds[shape.dealer]).randrange(seats) if shape.dealer in seeds else shape.dealer % seats
        )
        return {"dealer": dealer} | request | ({} if shape.repeats_deals else {"seed": luck})

    def _breach(self, request):
        op, can, game = request["op"], self.shape.can, self.inner.game
        if op not in self.shape.ops:
            return "an op that is not listed"
        if op in ("new_game", "score"):
            return self._breach_in_start(request)
        if not self.in_game:
            return None
        if op == "deal" and game.turn is not None:
            return "a deal during a hand"
        if op == "deal" and "set_deal" not in can and request.keys() & {"hands", "stock"}:
            return "cards without set_deal"
        if op in MOVES and game.turn is None and not game.outcome.over:
            return "a move between hands"
        if "refuse" in can:
            return None
        if self._barred(request) if op in MOVES else op == "deal" and game.outcome.over:
            return "an illegal move without refuse"
        return None

    def _barred(self, request):
        """By the ruleset, or by the engine's own list."""
        game, move = self.inner.game, move_in(request["op"], request)
        own = {"play": game.legal_plays, "bid": game.legal_bids}.get(move.kind)
        listed = own is None or "legal" in self.hidden or move.value in own()
        return not listed or game.outcome.over or Hand.refusal(game.hand, move)

    def _breach_in_start(self, request):
        rules = self.inner.in_force
        if unwanted := [
            name for name, can in _NEEDS.items() if name in request and can not in self.shape.can
        ]:
            return f"{unwanted[0]} without {_NEEDS[unwanted[0]]}"
        standing = Standing.start(rules, request.get("scores", ()), request.get("bags", ()))
        if not all(could_stand(rules, *pair) for pair in zip(standing.scores, standing.bags)):
            return "scores that no game reaches"
        if ending.outcome(rules, standing).over:
            return "scores at which the game is over"
        earlier = request.get("hands", ())[:-1]
        if earlier and self.inner.score(request | {"hands": earlier})["over"]:
            return "a hand after the end of the game"
        return None


def run(shape, fault=None, plays="classic", settings=(), inner=None, **request):
    """Check an engine that `plays` a ruleset with these `settings` against that ruleset as it is."""
    rules, breaches, luck = load_ruleset(plays, settings), [], count()

    def factory():
        engine = inner or (lambda rules: FaultyAdapter(rules, fault()) if fault else ReferenceAdapter(rules))
        return Shaped(shape, engine(rules), breaches, luck)

    request.setdefault("rulesets", (plays,))
    (report,) = check(Config(AdapterSource(python=factory), **request))
    assert not breaches, breaches[:3]
    return report


def assert_scenario_tells_them_apart(finding, folder, shape, fault=None, **engine):
    """--strict only saves the time of finding out the engine's choices."""
    path = folder / "finding.feature"
    path.write_text(finding.scenario, encoding="utf-8")
    again = run(shape, fault, features=(path,), strict=True, **engine)
    assert len(again.findings) == 1, again.not_run
    (reference,) = check(Config(AdapterSource(python=ReferenceAdapter), features=(path,), strict=True))
    assert (reference.verdict, reference.not_run) == ("conforms", {})


def passed(report):
    return {clause for clause, status in report.clauses.items() if status == "passed"}


def blamed(report):
    return [finding.clause for finding in report.findings]
