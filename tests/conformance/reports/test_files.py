import json
import os
from pathlib import Path

import pytest

from sample_reports import SCENARIO, finding, report
from spades_conformance.common.files import check_writable, write_whole
from spades_conformance.findings.saving import save_scenarios
from spades_conformance.reports.formats import FORMATS, ReportFile, render
from spades_conformance.reports.output import emit
from spades_ref import InputError


def test_one_run_gives_every_format(tmp_path, capsys):
    reports = [report(finding())]
    emit(reports, "json", [ReportFile(format, tmp_path / "new" / format) for format in FORMATS])
    assert json.loads(capsys.readouterr().out)["verdict"] == "differs"
    for format in FORMATS:
        assert (tmp_path / "new" / format).read_text("utf-8") == render(reports, format)


def test_when_one_file_cannot_be_written_none_is_and_the_result_is_still_printed(tmp_path, capsys):
    old = tmp_path / "old.json"
    old.write_text("before")
    with pytest.raises(InputError, match=r"b\.xml: cannot be written"):
        emit([report()], "text", [ReportFile("json", old), ReportFile("junit", old / "b.xml")])
    assert old.read_text() == "before"
    assert list(tmp_path.iterdir()) == [old]
    assert "Conforms" in capsys.readouterr().out


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
def test_a_link_and_a_pipe_are_written_through(tmp_path):
    link, pipe = tmp_path / "link", tmp_path / "pipe"
    link.symlink_to(tmp_path / "real")
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_whole({link: "one", pipe: "two"})
        assert (reader.read(), (tmp_path / "real").read_text()) == ("two", "one")
    assert link.is_symlink() and pipe.is_fifo()


def test_a_place_that_cannot_be_written_is_refused_beforehand(tmp_path):
    (file := tmp_path / "file").touch()
    check_writable(tmp_path / "new" / "report.xml")
    for path, folder in ((tmp_path, False), (file / "a.xml", False), (file, True), (Path("a" * 5000), False)):
        with pytest.raises(InputError, match="cannot be written"):
            check_writable(path, folder=folder)


def test_saving_keeps_a_users_file_and_makes_no_copies(tmp_path):
    (tmp_path / "bag-penalty.feature").write_text("mine")
    findings = [finding(), finding(scenario="Feature: other\n")]
    assert save_scenarios(findings, tmp_path) == save_scenarios(findings, tmp_path)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {
        "bag-penalty.feature": "mine",
        "bag-penalty-2.feature": SCENARIO,
        "bag-penalty-3.feature": "Feature: other\n",
    }
