"""The end of the ruleset schema: the three ways to write each option that `$defs` declares."""

import json

from spades_ref.rulesets.options import OPTIONS, SCHEMA_PATH

PATH = "spec/schemas/ruleset.schema.json"
_START = '    "open": {\n'
_OPEN = "Points on which an engine may choose, each with its permitted values. The reference takes the first."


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
    entries = [
        _object("open", lists, _OPEN),
        *(_object(*group) for group in groups.items()),
        _members(refs, 4),
    ]
    return declared + ",\n".join(entries) + "\n  }\n}\n"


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
