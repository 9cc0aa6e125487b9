"""The docs' examples are run, their links lead somewhere, and the generated pages are fresh."""

import doctest
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("spec/*.md")])
FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page):
    return FENCE.findall(page.read_text("utf-8"))


def name(page):
    return page.relative_to(ROOT).as_posix()


def run_console(block, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", block.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
        command, *expected = example.splitlines()
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env={**os.environ, "PATH": path, "COLUMNS": "100"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stdout, f"{command}\n{done.stdout}"
        assert done.returncode in ((0, 1, 2, 3) if expected else (0, 1)), f"{command}\n{done.stdout}"
        rest = " ".join(done.stdout.split())
        pieces = (" ".join(piece.split()) for line in expected for piece in line.split("..."))
        for piece in filter(None, pieces):
            assert piece in rest, f"{command}\ndid not print, in order: {piece}\n{done.stdout}"
            rest = rest.partition(piece)[2]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if any(kind in ("console", "pycon") for kind, _, _ in blocks(page))],
    ids=name,
)
def test_the_examples_run_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, file, text in blocks(page):
        if file:
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_text(text, "utf-8")
        elif kind == "console":
            run_console(text, tmp_path)
        elif kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, name(page), str(page), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
            assert not runner.run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_to_files(page):
    text = FENCE.sub("", page.read_text("utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_contributors_guide_names_only_what_exists():
    guide = (ROOT / "docs" / "contributing.md").read_text("utf-8")
    harness = ROOT / "conformance" / "spades_conformance"
    homes = (
        ROOT,
        ROOT / "reference_impl",
        ROOT / "reference_impl" / "spades_ref",
        harness,
        harness / "diagnosis",
    )
    guide = re.sub(r"\]\([^)]*\)", "]", guide)  # links have a test of their own
    paths = re.findall(r"[\w/][\w/.]*\.(?:py|yaml|json|txt|toml)\b|(?<=`)[\w/]+/(?=`)", guide)
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []
    packages = [path.parent.name for path in harness.glob("*/__init__.py")]
    assert [package for package in packages if f"`{package}`" not in guide] == []
    code = "".join(path.read_text("utf-8") for home in homes[2:4] for path in home.rglob("*.py"))
    defined = {*re.findall(r"^(?:class )?([A-Z]\w+)", code, re.MULTILINE), "None"}
    assert {*re.findall(r"`([A-Z]\w+)`", guide)} - defined == set()


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [name(page) for page in ROOT.glob("docs/*.md") if f"({name(page)})" not in readme] == []


def test_generated_pages_are_fresh():
    made = runpy.run_path(str(ROOT / "tools" / "make_pages.py"))["pages"]([])
    assert [name(path) for path, text in made.items() if path.read_text("utf-8") != text] == [], (
        "run make pages"
    )
