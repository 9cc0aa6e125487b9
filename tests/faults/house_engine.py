"""A fault of the catalogue in an engine that has house rules as well."""

from faults.classic_engine import Engine


def _bag_penalty(self, carried, new):
    penalties, left = divmod(carried + new, 7)
    return 70 * penalties, left


# Each is a method of the engine, and the options that describe it.
_HOUSE_RULES = {
    "nil_value": (lambda self, seat: -60 if self.tricks[seat] else 60, {"nil.points": 60}),
    "bag_penalty": (_bag_penalty, {"bags.limit": 7, "bags.penalty": 70}),
    "at_target": (lambda self, side: self.scores[side] >= 420, {"end.target": 420}),
    "first_leader": (lambda self: self.dealer, {"play.first_lead": "dealer"}),
    "breaks": (lambda self, card: card[1] == "S", {"play.broken_by": "any_spade"}),
}


def with_house_rules(fault):
    """The fault's engine with each house rule whose method it has not changed, and those rules' options."""
    engine = fault.engine
    free = [name for name in _HOUSE_RULES if getattr(engine, name, None) is getattr(Engine, name)]
    housed = type(engine.__name__, (engine,), {name: _HOUSE_RULES[name][0] for name in free})
    return housed, {option: value for name in free for option, value in _HOUSE_RULES[name][1].items()}
