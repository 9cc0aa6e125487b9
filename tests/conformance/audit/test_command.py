import json
import os
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

from audited import HEADER, audit_games, found, house_rules, report_on
from recorded_games import random_record
from spades_conformance.audit.run import audit
from spades_conformance.cli import spadespec
from spades_ref import load_ruleset
from spades_ref.records import GameRecord, HandRecord, TrickRecord, write_records
from spades_ref.resources import SPEC

SHEET = f"{HEADER},NS total,EW total\n3,3,4,3,4,2,5,2,72,-60\n"
# Records made by other projects are not part of this one.
ELSEWHERE = Path(os.environ.get("SPADESPEC_RECORDS", SPEC.parent.parent / "shared" / "records"))
needs_real_records = pytest.mark.skipif(not ELSEWHERE.is_dir(), reason="SPADESPEC_RECORDS names no folder")


def run(tmp_path, files, *flags):
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    return CliRunner().invoke(spadespec, ["audit", *(str(tmp_path / name) for name in files), *flags])


def test_a_sheet_gets_its_running_score_and_then_the_report(tmp_path):
    result = run(tmp_path, {"a.csv": SHEET})
    assert result.exit_code == 0
    assert result.stdout.index("contract of 7 +70, 2 overtricks +2") < result.stdout.index(
        "Conforms to classic"
    )


def test_json_is_the_report_of_check_and_its_scenario_passes_on_the_reference(tmp_path):
    result = run(tmp_path, {"a.csv": SHEET.replace("-60", "0")}, "--format", "json")
    report = json.loads(result.stdout)
    jsonschema.validate(report, json.loads((SPEC / "schemas" / "report.schema.json").read_text("utf-8")))
    (finding,) = report["findings"]
    assert (result.exit_code, finding["clause"], finding["house_rule"]) == (
        1,
        "contract-set",
        None,  # one slip is no house rule
    )
    assert report["running_score"][0]["sides"][1]["total"] == -60
    (tmp_path / "found.feature").write_text(finding["scenario"], "utf-8")
    assert (
        CliRunner().invoke(spadespec, ["check", "--features", str(tmp_path / "found.feature")]).exit_code == 0
    )
    assert run(tmp_path, {"a.csv": SHEET.replace("-60", "0")}, "--set", "contract.set=zero").exit_code == 0


def test_a_bad_file_exits_2_and_hides_no_other(tmp_path):
    result = run(tmp_path, {"cut.csv": SHEET[:-9], "a.csv": SHEET.replace("72", "75")})
    assert result.exit_code == 2
    assert "cut.csv:2: the row is cut short" in result.stderr
    assert "a.csv:2, hand 1" in result.stdout


@pytest.mark.parametrize("name", ["missing.csv", ".", "x" * 5000])
def test_a_file_that_cannot_be_opened_exits_2_with_no_report(name):
    result = CliRunner().invoke(spadespec, ["audit", name])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "cannot be read" in result.stderr


def test_a_games_name_cannot_act_on_the_terminal(tmp_path):
    result = run(tmp_path, {"a.csv": f"Game,{HEADER}\n\x1b[2Jx,14,3,4,3,4,2,5,2\n"})
    assert result.exit_code == 1
    assert "\x1b" not in result.stdout and "\\x1b[2Jx" in result.stdout


def test_each_ruleset_that_the_games_name_has_its_report_and_progress_reaches_the_end(tmp_path):
    path, steps = tmp_path / "games.jsonl", []
    write_records(path, [random_record(load_ruleset(name), 1, 2) for name in ("pagat", "solo", "pagat")])
    result = audit([path], progress=lambda *step: steps.append(step))
    assert [(report.ruleset, report.cases) for report in result.reports] == [
        ("pagat", {"passed": 2}),
        ("solo", {"passed": 1}),
    ]
    assert steps[-1] == (path.stat().st_size // 1000,) * 2


@needs_real_records
def test_a_real_ptn_record_passes_until_a_revoke_is_put_in(tmp_path):
    deck = {"deck__top_trumps": "[BJ, LJ, 2D, 2S]", "deck__removed": "[2C, 2H]"}
    real = ELSEWHERE / "trickster-issue-335.ptn"
    report = report_on(real, **deck)
    assert (report.verdict, report.clauses["follow-suit"], report.clauses["void"]) == (
        "conforms",
        "passed",
        "passed",
    )
    text = real.read_text("utf-8").replace("CA C3 C5", "CA H6 C5").replace("H3 H6 HQ", "H3 C3 HQ")
    (tmp_path / "revoke.ptn").write_text(text, "utf-8")
    assert found(report_on(tmp_path / "revoke.ptn", **deck)) == [
        ("follow-suit", "11, hand 1, trick 1"),
        ("follow-suit", "12, hand 1, trick 2"),
    ]


@needs_real_records
def test_openspiels_hand_is_explained_by_a_nil_that_helps_its_partner(tmp_path):
    data = json.loads((ELSEWHERE / "openspiel-playthrough.json").read_text("utf-8"))
    seat = "NESW".index

    def cards(suit_first):
        return tuple(card[::-1] for card in suit_first)

    hand = HandRecord(
        deal=tuple(map(cards, data["deal"].values())),
        first_bidder=seat(data["first_bidder"]),
        bids=tuple(0 if bid == "nil" else bid for bid in data["bids"].values()),
        plays=tuple(
            TrickRecord(cards(t["cards"]), seat(t["leader"]), seat(t["winner"])) for t in data["tricks"]
        ),
        tricks=tuple(data["tricks_won"].values()),
        scores=tuple(data["points"].values()),
    )
    report = audit_games(tmp_path, GameRecord((hand,)))
    assert house_rules(report) == [{"nil.failed_tricks": "help_partner"}]
    assert report.findings[0].summary.endswith("Expected -157; got -39.")
