import sys

import pytest
from click.testing import CliRunner

from faults.classic_engine import Engine
from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.cli import spadespec
from spades_conformance.doctor import framing
from spades_conformance.doctor.examination import examine
from spades_conformance.kit import Adapter, Unsupported
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.starters import write_starter
from spades_ref import load_ruleset

FLUSH = "    replies.flush()"
LOOP = "for line in sys.stdin:"


def starter_with(folder, file, old, new):
    write_starter("python", folder)
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new))
    return AdapterSource((sys.executable, "-S", "-E", str(folder / "adapter.py")))


def topics(chart, kind):
    return [topic for topic, entry in chart.entries.items() if entry.kind == kind]


@pytest.mark.parametrize(
    ("old", "new", "topic"),
    [
        ('"id": request["id"]', '"id": 1', "id"),
        ('"id": request["id"]', '"id": str(request["id"])', "id"),
        ('"id": request["id"]', '"id": 0 if request["op"] == "bid" else request["id"]', "id"),
        ('"protocol": 1', '"protocol": "1"', "hello"),
        ('"turn": game.turn', '"turn": "North"', "state turn"),
        ('"over": game.winner is not None', '"over": 0', "state over"),
        ("game.hands,", '[[c.replace("T", "10") for c in h] for h in game.hands],', "card spelling"),
        ('request.get("dealer", 3)', "3", "set_dealer"),
        ('request.get("scores", [0, 0])', "[0, 0]", "set_scores"),
        ('request["hands"])', 'request["hands"][::-1])', "set_deal"),
        ('{"refused": str(refusal) or "illegal"}', "{}", "refuse"),
        ('"refuse"]', '"refuses"]', "can"),
        ('"name":', '"unchecked": {"dealer-rotate": "no dealer"}, "name":', "unchecked"),
        ('"name":', '"ruleset": "clasic", "name":', "ruleset"),
        ("None if game.turn is None else game.legal()", "[]", "legal"),
        ('"tricks": game.tricks', '"tricks": game.tricks[:2]', "tricks"),
        ('"tricks": game.tricks', '"tricks": [0] * 4 if game.turn is None else game.tricks', "tricks"),
        ("    try:\n", '    try:\n        assert "added_later" not in request\n', "unknown fields"),
    ],
)
def test_an_adapters_mistake_is_named(tmp_path, old, new, topic):
    assert topics(examine(starter_with(tmp_path, "adapter.py", old, new), 5), "mistake") == [topic]


@pytest.mark.parametrize(
    ("old", "new", "topic"),
    [
        (FLUSH, "", "flush"),
        ('"id": request["id"], ', "", "framing"),
        ("replies.write", "sys.stderr.write", "framing"),
        (LOOP, 'import os\nwhile line := os.read(0, 1 << 16).partition(b"\\n")[0]:', "sending ahead"),
        (FLUSH, FLUSH + "\nimport time; time.sleep(60)", "exit"),
    ],
)
def test_a_mistake_that_shows_as_silence_is_named(tmp_path, monkeypatch, old, new, topic):
    monkeypatch.setattr(framing, "seconds_to_start", lambda *_: 1)
    monkeypatch.setattr(framing, "_SECONDS_TO_EXIT", 0)
    assert topics(examine(starter_with(tmp_path, "adapter.py", old, new), 1), "mistake") == [topic]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("10 * contract if", "11 * contract if"),
        ("best = max(", "best = min("),
        ("self.turn = (self.dealer + 1) % 4", "self.turn = self.dealer"),
        ("if card[1] == self.trick[0][1]]", "]"),
        ('card[1] != "S"] or hand', 'card[1] == "S"]'),
        ("list(range(14))", "list(range(-1, 15))"),
        ("self.hands[seat].remove(card)", "pass"),
        ("sum(self.tricks) == 13", "sum(self.tricks) == 12"),
    ],
)
def test_an_engines_fault_is_not_the_adapters_mistake(tmp_path, old, new):
    assert examine(starter_with(tmp_path, "stand_in.py", old, new), 5).healthy


def test_a_turn_that_never_passes_ends_the_hand_that_is_tried():
    class Stuck(Engine):
        def bid(self, request):
            pass

    assert "turn" in topics(examine(AdapterSource(python=Stuck), 5), "note")


def test_a_crash_is_blamed_on_neither(tmp_path):
    chart = examine(starter_with(tmp_path, "stand_in.py", "self.score(1)", "self.score(2)"), 5)
    assert (topics(chart, "mistake"), topics(chart, "breakdown"), chart.healthy) == ([], ["play"], False)


@pytest.mark.parametrize("name", ["pagat", "new-york", "two-player", "six-player", "mirror"])
def test_the_reference_is_healthy_at_other_tables(name):
    chart = examine(AdapterSource(python=lambda: ReferenceAdapter(load_ruleset(name))), 5)
    assert {entry.kind for entry in chart.entries.values()} == {"fine"}


def test_the_command_exits_by_what_it_finds_and_prints_only_text(tmp_path):
    source = starter_with(tmp_path, "adapter.py", '"stand-in",', '"\\x1b[2J", "ruleset": "none such",')
    result = CliRunner().invoke(spadespec, ["doctor", *source.flags()])
    assert result.exit_code == 1 and "hello: \\x1b[2J" in result.output
    assert CliRunner().invoke(spadespec, ["doctor", "--", sys.executable, "-c", "pass"]).exit_code == 3


def test_the_check_that_it_suggests_names_the_same_rules():
    result = CliRunner().invoke(spadespec, ["doctor", "--ruleset", "classic", "--set", "nil.points=50"])
    assert "spadespec check --ruleset classic --set nil.points=50" in result.output


class KeepsFourScores(Adapter):
    can = ("set_scores",)

    def score(self, request):
        if len(start := request.get("scores", [0] * 4)) != 4:
            raise Unsupported("four players, each alone")
        return {"scores": [each + 10 for each in start]}


def test_a_score_keeper_for_another_table_has_made_no_mistake():
    chart = examine(AdapterSource(python=KeepsFourScores), 5)
    assert chart.healthy
    assert chart.entries["score"].text == "it keeps 4 scores, and not 2. Another table needs --ruleset."
