import re
import sys
import time

from spades_conformance.common import progress as module
from spades_conformance.common.progress import progress


def shown_by(capsys, last):
    """Return what is on standard error once it has this text."""
    text = ""
    while last not in text:
        time.sleep(0.01)
        text += capsys.readouterr().err
    return text


def test_off_a_terminal_quick_work_shows_nothing(capsys):
    with progress("Checking") as show:
        show(1, 4)
    assert capsys.readouterr() == ("", "")


def test_off_a_terminal_slow_work_gives_plain_lines_with_its_news(capsys, monkeypatch):
    monkeypatch.setattr(module, "SECONDS_TO_FIRST_LINE", 0.2)
    with progress("Checking") as show:
        show.tell("wrong\n::error::")
        show(1, 4000)
        text = shown_by(capsys, "s)\n")
    assert re.fullmatch(r"spadespec: wrong\\n\\x3a:error::\nspadespec: Checking 1 of 4,000 \(\d+ s\)\n", text)


def test_on_a_terminal_it_fits_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "21")
    with progress("Checking") as show:
        show(1, 4)
        text = shown_by(capsys, "━")
    assert (text + capsys.readouterr().err).endswith(f"Checking 1 of 4  ━━━\r{' ' * 20}\r")
