"""Exported vectors, as a user's own runner reads them."""

import json

from spades_ref.resources import SPEC

SCHEMA = json.loads((SPEC / "schemas" / "vectors.schema.json").read_text("utf-8"))


def unordered(field, value):
    return list(map(sorted, value)) if field == "hands" else sorted(value) if field == "legal" else value


def passes(adapter, vector):
    """The runner that docs/reports.md describes."""
    for step in vector["steps"]:
        got, right = adapter.handle(step["request"]), step["reply"]
        if "error" in got or "unsupported" in got or ("refused" in got) != ("refused" in right):
            return False
        shared = got.keys() & right.keys() - {"refused"}
        if any(unordered(field, got[field]) != unordered(field, right[field]) for field in shared):
            return False
    return True
