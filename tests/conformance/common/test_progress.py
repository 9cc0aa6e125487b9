import sys

from spades_conformance.common.progress import progress


def test_off_a_terminal_there_is_none(capsys):
    with progress("Checking") as show:
        assert show is None
    assert capsys.readouterr() == ("", "")


def test_on_a_terminal_it_fits_and_is_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "21")
    with progress("Checking") as show:
        show(1, 4)
    assert capsys.readouterr() == ("", f"\rChecking 1 of 4  ━━━\r{' ' * 20}\r")
