"""One use of each dependency. CI runs these again with every dependency at its lower bound."""

from pathlib import Path

from command_line import invoke, start
from spades_conformance.pytest import Spades
from spades_conformance.web.app import app

STORED = Path(__file__).parent / "releases" / "1.0.0"
PLAIN = Path(__file__).parent / "conformance" / "scenarios" / "plain-english.feature"

Spades(engine="reference").features(PLAIN)


def test_features_are_read_chosen_and_reported(tmp_path):
    features = ["--features", str(PLAIN), "--features", str(STORED / "ours.feature")]
    reports = ["--report", str(tmp_path / "a.json"), "--report", str(tmp_path / "a.html")]
    rules = ["--ruleset", str(STORED / "ruleset-windows-1252.yaml")]
    assert start("check", *features[:2], "--tags", "not @slow", *reports).returncode == 0
    assert start("check", *features[2:], *rules).returncode in (0, 1)
    assert "Nothing changed" in invoke("compare", reports[1], reports[1]).stdout


def test_a_loop_is_served_and_examined(tmp_path):
    adapter = invoke("init", "python-loop", str(tmp_path)).stdout.split()[-2:]
    assert "No mistake" in start("doctor", "--", *adapter).stdout


def test_the_page_edits_a_ruleset_and_reads_back_its_workbook(tmp_path):
    client, text = app.test_client(), "# ours\nname: Café\n"
    reply = client.post("/page?lang=ar", data={"text": text, "field": "end.target", "answer": "300"}).json
    assert reply["text"] == f"{text}end:\n  target: 300\n"
    (tmp_path / "a.xlsx").write_bytes(client.post("/take/sheet.xlsx").data)
    assert "has no hands" in invoke("audit", str(tmp_path / "a.xlsx")).stderr
    assert client.get("/", headers={"Host": "example.org"}).status_code == 400


def test_a_sheet_saved_on_windows_is_read():
    assert "Running score" in invoke("audit", str(STORED / "sheet-windows-1252.csv")).stdout
