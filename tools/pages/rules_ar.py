"""The Arabic twin of the specification."""

import runpy
from pathlib import Path

PATH = "spec/RULES.ar.md"


def page() -> str:
    return str(runpy.run_path(str(Path(__file__).with_name("rules.py")))["page"]("ar"))
