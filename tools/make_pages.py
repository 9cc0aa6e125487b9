"""Write the pages that are made from their sources. Each module in `pages` has a PATH and a `page()`."""

import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def pages(names: list[str]) -> dict[Path, str]:
    makers = sorted((ROOT / "tools" / "pages").glob("*.py"))
    modules = [runpy.run_path(str(maker)) for maker in makers if not names or maker.stem in names]
    return {ROOT / module["PATH"]: module["page"]() for module in modules}


if __name__ == "__main__":
    for path, text in pages(sys.argv[1:]).items():
        path.write_text(text, encoding="utf-8", newline="\n")
