import pytest

from spades_conformance.common.shell import join_command, split_command

WORDS = ["node", r"C:\My games\adapter.js", "--set", "deck.top_trumps=[BJ, LJ]"]


@pytest.mark.parametrize(("platform", "quote"), [("linux", "'"), ("win32", '"')])
def test_a_command_is_quoted_and_split_by_the_systems_rules(monkeypatch, platform, quote):
    monkeypatch.setattr("sys.platform", platform)
    assert join_command(WORDS).startswith(f"node {quote}C:\\My games")
    assert split_command(join_command(WORDS)) == WORDS
    assert (split_command(r"py C:\a.py")[1] == r"C:\a.py") == (platform == "win32")
