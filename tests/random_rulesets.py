"""Valid rulesets that nobody has written down, for property tests."""

from dataclasses import replace
from random import Random

from spades_ref import InputError, Ruleset, load_ruleset
from spades_ref.ruleset_files.loading import with_settings
from spades_ref.rulesets.options import OPTIONS

FEWEST_CHANGES, MOST_CHANGES = 3, 12

# Numbers and lists that a real table might choose. Enums and switches come from the schema.
_VALUES = {
    "table.players": [2, 3, 5, 6],
    "table.sides": [3, 4, 5, 6],
    "deck.packs": [2],
    "deck.top_trumps": [("BJ", "LJ"), ("BJ", "LJ", "2S"), ("BJ", "LJ", "2D", "2S"), ("2C", "2H"), ("BJ",)],
    "deck.removed": [("2C",), ("2C", "2H"), ("2D", "2H"), ("2C", "3C", "3D", "3H"), ("3S",)],
    "deal.redeal": [
        ("no_spades",),
        ("no_court_cards",),
        ("no_spades", "no_court_cards"),
        ("one_spade",),
        ("no_honours",),
    ],
    "bidding.min": [2, 3],
    "bidding.max": [6, 7, 8, 10],
    "bidding.team_min": [3, 4, 5],
    "bidding.team_max": [8, 10, 11, 13],
    "bidding.total_min": [6, 8, 10, 11],
    "play.spades_free_from": [2, 4, 7],
    "contract.points": [5, 12, 20],
    "contract.overtrick_points": [0, 2, 3, -1, -10],
    "contract.overtrick_limit": [0, 2, 3],
    "contract.overtrick_limit_spares": [("big_bid",), ("blind_bid",), ("big_bid", "blind_bid")],
    "big_bid.from": [7, 8, 10],
    "big_bid.made": [120, 150, 250],
    "big_bid.set": [90, 150, 200],
    "boston.min_bid": [6, 8, 10],
    "boston.bonus": [75, 200],
    "boston.points": [200, 260],
    "big_bid.bonus": [50, 100],
    "blind_bid.max": [7, 10],
    "nil.lost": [0, 50, 150],
    "nil.both_lost": [0, 100],
    "blind_nil.per_side": [1],
    "end.first_hand_min": [3, 4],
    "end.minutes": [30, 45],
    "end.min_hands": [2, 4],
    "blind_bid.min": [4, 6, 7],
    "blind_bid.behind_by": [40, 100],
    "blind_bid.made_times": [1, 3],
    "blind_bid.set_times": [0, 1, 3],
    "nil.points": [50, 60, 125],
    "nil.both_points": [150, 250, 400],
    "nil.exchange": [1, 2, 3],
    "blind_nil.points": [120, 150, 200],
    "blind_nil.behind_by": [60, 100],
    "blind_nil.exchange": [1, 2],
    "bags.limit": [5, 7, 12, None],
    "bags.penalty": [50, 70, 110],
    "end.target": [200, 250, 300, 420, 750, None],
    "end.floor": [-100, -150, -330, None],
    "end.hands": [1, 3, 5, 8],
    "end.sets": [2, 3],
    "end.sets_in_a_row": [2, 3],
}
# The options without which another would be idle, or would clash.
_BRINGS = {
    "play.duplicate_winner": ["deck.packs"],
    "contract.overtrick_limit_spares": ["contract.overtrick_limit", "big_bid.from", "blind_bid.min"],
    "big_bid.made": ["big_bid.from"],
    "big_bid.set": ["big_bid.from"],
    "big_bid.bonus": ["big_bid.from"],
    "big_bid.exact": ["big_bid.from"],
    "boston.min_bid": ["boston.bonus"],
    "boston.scored": ["boston.wins"],
    "deal.after_redeal": ["deal.redeal"],
    "deal.kitty": ["deck.removed"],
    "blind_bid.max": ["blind_bid.min"],
    "blind_bid.form": ["blind_bid.min"],
    "blind_bid.unseen_by": ["blind_bid.min"],
    "blind_nil.per_side": ["blind_nil.points"],
    "nil.failure": ["end.sets"],
    "nil.exchange_order": ["nil.exchange"],
    "nil.exchange_optional": ["nil.exchange"],
    "nil.exchange_both": ["nil.exchange"],
    "end.min_hands": ["end.minutes"],
    "blind_bid.behind_by": ["blind_bid.min"],
    "blind_bid.made_times": ["blind_bid.min"],
    "blind_bid.set_times": ["blind_bid.min"],
    "blind_nil.behind_by": ["blind_nil.points"],
    "blind_nil.exchange": ["blind_nil.points"],
}


def random_ruleset(seed: int) -> Ruleset:
    """Classic with a few to a dozen options changed, none of them idle, and no open points."""
    random = Random(seed)
    classic = replace(load_ruleset(), name=f"random-{seed}", description="", source="", open={})
    while True:
        try:
            rules = with_settings(classic, _changes(random))
        except InputError:
            continue
        changed = rules.differences(classic)
        if FEWEST_CHANGES <= len(changed) <= MOST_CHANGES and not any(map(rules.is_idle, changed)):
            return rules


def _changes(random):
    names = random.sample(list(OPTIONS), random.randint(FEWEST_CHANGES, MOST_CHANGES))
    names += [needed for name in names for needed in _BRINGS.get(name, ())]
    changes = {name: random.choice(_other_values(name)) for name in names}
    if "nil.both_points" in changes or "nil.both_lost" in changes:
        changes["nil.both"] = "together"
    if changes.get("bidding.form") == "side":
        changes["bidding.zero"] = random.choice(_other_values("bidding.zero"))
    if changes.get("end.target", 0) is None:
        changes["end.hands"] = random.choice(_VALUES["end.hands"])
    if "deal.method" in changes:
        changes |= {"table.players": 2, "table.sides": 2}
    elif "table.players" in changes or "table.sides" in changes:
        players = changes.setdefault("table.players", 4)
        changes["table.sides"] = random.choice([sides for sides in range(2, 7) if players % sides == 0])
    return changes


def _other_values(name):
    option = OPTIONS[name]
    if option.type == "boolean":
        return [not option.default]
    if option.type == "string":
        return [choice for choice in option.choices if choice != option.default]
    return _VALUES[name]
