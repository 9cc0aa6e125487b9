"""Where the shipped data lives: inside the package once installed, at the root of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent

SPEC = _ROOT / "spec"
FEATURES = _ROOT / "features"


def languages() -> list[str]:
    """Return the codes of the languages that the rules are written in."""
    return sorted(path.parent.name for path in (SPEC / "text").glob("*/book.yaml"))
