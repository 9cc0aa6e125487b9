"""Reading JSON reports back."""

import json
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from spades_conformance.findings.report import FORMAT
from spades_ref.errors import InputError, Place
from spades_ref.files.text import read_text
from spades_ref.resources import SPEC

MAX_BYTES = 32 * 1024 * 1024
SCHEMA_PATH = SPEC / "schemas" / "report.schema.json"


def read_reports(path: Path) -> list[dict[str, Any]]:
    """Return the reports in a file, each valid by the schema. Raises InputError."""
    file = str(path)
    try:
        data = json.loads(read_text(path, MAX_BYTES))
    except json.JSONDecodeError as error:
        cause = f"not JSON: {error.msg}. A report comes from spadespec check --format json."
        raise InputError.at(Place(file, error.lineno, error.colno), cause) from None
    except InputError:
        raise
    except (RecursionError, ValueError):
        raise InputError.at(
            Place(file), "not a report: it is nested too deeply or has an enormous number."
        ) from None
    reports = data if isinstance(data, list) else [data]
    if not reports:
        raise InputError.at(Place(file, 1, 1), "the file holds no report.")
    schema = json.loads(SCHEMA_PATH.read_text("utf-8"))
    validator = Draft202012Validator({"$defs": schema["$defs"], "$ref": "#/$defs/report"})
    for report in reports:
        if isinstance(report, dict) and report.get("format", FORMAT) != FORMAT:
            cause = (
                f"the report has format {report['format']!r:.20}, and this spadespec reads format {FORMAT}."
            )
            raise InputError.at(Place(file), cause)
        if problem := best_match(validator.iter_errors(report)):
            raise InputError.at(
                Place(file), f"not a report: at {problem.json_path:.100}, {problem.message:.200}."
            )
    return reports
