"""The report as JSON: an object, or an array of them when several rulesets were checked."""

import json
from collections.abc import Sequence

from spades_conformance.findings.report import Report


def render(reports: Sequence[Report]) -> str:
    objects = [report.as_json() for report in reports]
    # Only a string can hold "##", which CI servers would take for the start of a command.
    return json.dumps(objects[0] if len(objects) == 1 else objects, indent=2).replace("##", "#\\u0023") + "\n"
