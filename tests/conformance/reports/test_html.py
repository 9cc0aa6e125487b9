"""The page as Chromium lays it out."""

import html
import json
import re
import shutil
import subprocess

import pytest

from sample_reports import AWKWARD, awkward_report, finding, house_rule, report, with_cards
from spades_conformance.common.printable import printable
from spades_conformance.reports.formats import render

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")

# The report has no script, so a page around it does the measuring, at a phone's width.
PROBE = """<iframe src="report.html" width="360" onload="
  const page = this.contentDocument, all = (selector) => [...page.querySelectorAll(selector)];
  document.querySelector('output').textContent = JSON.stringify({
    titles: all('h1').map((e) => e.innerText),
    verdict: page.querySelector('.verdict').innerText,
    rows: all('.report:first-child > table:last-of-type > tbody > tr')
      .map((e) => [e.cells[0].innerText, e.cells[1].innerText]),
    cards: all('.report:first-child .card')
      .map((e) => [e.ariaLabel, getComputedStyle(e).color, e.offsetHeight]),
    links: all('a').map((e) => page.getElementById(e.hash.slice(1))?.tagName),
    outside: all('script, img, link, iframe, [src]').length,
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
  })"></iframe><output></output>"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    reports = [report(finding(), with_cards(), house_rule()), awkward_report()]
    (folder / "report.html").write_text(render(reports, "html"), "utf-8")
    (folder / "probe.html").write_text(PROBE, "utf-8")
    flags = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    flags += ["--allow-file-access-from-files", f"--user-data-dir={folder / 'profile'}", "--dump-dom"]
    command = [CHROMIUM, *flags, (folder / "probe.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
    return json.loads(html.unescape(re.search("<output>(.*)</output>", dom, re.DOTALL)[1]))


def test_it_gives_the_verdict_and_each_clause(page):
    assert "Differs from classic: 2 faults, 1 house rule." in page["verdict"]
    assert "Of 5 clauses, 1 passed, 3 failed and 1 was not checked." in page["verdict"]
    assert dict(page["rows"]) == {
        "follow-suit": "failed",
        "bag-penalty": "failed",
        "nil-made": "house rule",
        "target": "passed",
        "hidden-cards": "unchecked",
    }
    assert page["links"] == ["ARTICLE"] * 4


def test_cards_are_drawn_in_their_colours(page):
    names, colours, heights = zip(*page["cards"])
    assert names == ("5 of hearts", "10 of hearts", "king of hearts", "2 of spades", "big joker")
    assert colours[0] == colours[1] != colours[3]
    assert min(heights) > 40


def test_it_stands_alone_and_keeps_text_as_text(page):
    assert page["outside"] == 0
    assert page["titles"][1].count(printable(AWKWARD)) == 3


def test_it_fits_a_phone(page):
    assert page["overflow"] == 0
