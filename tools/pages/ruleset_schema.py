"""The end of the ruleset schema: the ways to write each option that `$defs` declares.

Strict validators, such as ajv, refuse a reference to anything with a keyword that they do not know. So each
option is copied here without its `x-` keywords, and the other ways to write it refer to the copy.
"""

import json

from spades_ref.ruleset_files.layer import MAX_STAGES
from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS, SCHEMA_PATH

PATH = "spec/schemas/ruleset.schema.json"
_START = '    "open": {\n'
_OPEN = "Points on which an engine may choose, each with its permitted values. The reference takes the first."
_PENALTIES = (
    "What each offence costs: renege, false_call, table_talk, out_of_turn, or a name of the table's own."
)
_PENALTY = "#/properties/penalties/additionalProperties"
_STAGES = "Named changes to this ruleset, such as a longer final; or none, to drop those that it inherits."
_NOT_IN_A_STAGE = ["format", "name", "description", "source", "extends", "words", "stages"]


def page() -> str:
    text = SCHEMA_PATH.read_text("utf-8")
    plain = {
        name: {keyword: value for keyword, value in schema.items() if not keyword.startswith("x-")}
        for name, schema in json.loads(text)["$defs"].items()
    }
    refs = {name: {"$ref": f"#/properties/{name}"} for name in OPTIONS}
    lists = {
        name: {"type": "array", "minItems": 1, "uniqueItems": True, "items": ref}
        for name, ref in refs.items()
    }
    groups: dict[str, dict[str, object]] = {}
    for name, ref in refs.items():
        group, member = name.split(".")
        groups.setdefault(group, {})[member] = ref
    parts = {name: plain[option.name] for name, option in PENALTY_FIELDS.items()}
    penalty = {"type": "object", "additionalProperties": False, "properties": parts}
    penalties = {"description": _PENALTIES, "type": "object", "additionalProperties": penalty}
    entries = [
        _object("open", lists, _OPEN),
        *(_object(*group) for group in groups.items()),
        _members({"penalties": penalties, "stages": _stages(), **{name: plain[name] for name in OPTIONS}}, 4),
    ]
    patterns = {rf"^penalties\.[^.]+\.{name}$": {"$ref": f"{_PENALTY}/properties/{name}"} for name in parts}
    dotted = _members({r"^penalties\.[^.]+$": {"$ref": _PENALTY}, **patterns}, 4)
    declared, _, _ = text.partition(_START)
    return declared + ",\n".join(entries) + f'\n  }},\n  "patternProperties": {{\n{dotted}\n  }}\n}}\n'


def _stages() -> dict:
    changes = {
        "type": "object",
        "allOf": [{"$ref": "#"}],
        "propertyNames": {"not": {"enum": _NOT_IN_A_STAGE}},
    }
    stage = {"anyOf": [changes, {"type": "null"}]}
    named = {"type": "object", "maxProperties": MAX_STAGES, "additionalProperties": stage}
    return {"description": _STAGES, "anyOf": [named, {"const": "none"}]}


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
