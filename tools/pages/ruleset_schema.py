"""The end of the ruleset schema: the three ways to write each option that `$defs` declares."""

import json

from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS, SCHEMA_PATH

PATH = "spec/schemas/ruleset.schema.json"
_START = '    "open": {\n'
_OPEN = "Points on which an engine may choose, each with its permitted values. The reference takes the first."
_PENALTIES = (
    "What each offence costs: renege, false_call, table_talk, out_of_turn, or a name of the table's own."
)


def page() -> str:
    declared, _, _ = SCHEMA_PATH.read_text("utf-8").partition(_START)
    refs = {name: {"$ref": f"#/$defs/{name}"} for name in OPTIONS}
    lists = {
        name: {"type": "array", "minItems": 1, "uniqueItems": True, "items": ref}
        for name, ref in refs.items()
    }
    groups: dict[str, dict[str, object]] = {}
    for name, ref in refs.items():
        group, member = name.split(".")
        groups.setdefault(group, {})[member] = ref
    parts = {name: {"$ref": f"#/$defs/{option.name}"} for name, option in PENALTY_FIELDS.items()}
    penalty = {"type": "object", "additionalProperties": False, "properties": parts}
    penalties = {"description": _PENALTIES, "type": "object", "additionalProperties": penalty}
    entries = [
        _object("open", lists, _OPEN),
        *(_object(*group) for group in groups.items()),
        _members({"penalties": penalties, **refs}, 4),
    ]
    dotted = _members({rf"^penalties\.[^.]+\.{name}$": ref for name, ref in parts.items()}, 4)
    return declared + ",\n".join(entries) + f'\n  }},\n  "patternProperties": {{\n{dotted}\n  }}\n}}\n'


def _members(members: dict, indent: int) -> str:
    return ",\n".join(
        f"{' ' * indent}{json.dumps(name)}: {json.dumps(value)}" for name, value in members.items()
    )


def _object(name: str, members: dict, description: str = "") -> str:
    head = ({"description": description} if description else {}) | {
        "type": "object",
        "additionalProperties": False,
    }
    properties = f'      "properties": {{\n{_members(members, 8)}\n      }}'
    return f'    "{name}": {{\n{_members(head, 6)},\n{properties}\n    }}'
