"""The cache may cost or save time, and nothing else."""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from spades_conformance.adapters.reference import ReferenceAdapter
from spades_conformance.check.config import Config
from spades_conformance.check.stages import check
from spades_conformance.common import cache
from spades_conformance.facts.past import Past
from spades_conformance.protocol.source import AdapterSource
from spades_conformance.runner.session import Session
from spades_ref import HandResult


class GenerousAtSeven(ReferenceAdapter):
    """It has the reference's name and greeting, so it is given the reference's memos."""

    def state(self, request):
        state = super().state(request)
        if state.get("turn") is None and 7 in state.get("tricks", ()):
            state["scores"] = [score + 1 for score in state["scores"]]
        return state


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / "cache" / name)
    return tmp_path / "cache" / "spadespec"


def run(adapter, tmp_path, **changes):
    """Return a small check's report, and all that was said to the engine and by it."""
    config = Config(AdapterSource(python=adapter), shard=(1, 30), strict=True, trace=tmp_path / "trace")
    (report,) = check(replace(config, **changes))
    return report, config.trace.read_text()


def test_a_repeated_check_referees_nothing_and_reports_the_same(tmp_path, monkeypatch):
    uncached = run(ReferenceAdapter, tmp_path, cache=False)
    assert run(ReferenceAdapter, tmp_path) == uncached
    monkeypatch.setattr(Session, "_perform", lambda *_: pytest.fail("a job was run in earnest"))
    assert run(ReferenceAdapter, tmp_path) == uncached


def test_a_new_fault_is_not_hidden_by_the_memory_of_a_good_run(tmp_path):
    run(ReferenceAdapter, tmp_path)
    report, said = run(GenerousAtSeven, tmp_path)
    assert report.exit_code == 1
    assert (report, said) == run(GenerousAtSeven, tmp_path, cache=False)


def test_a_past_from_another_process_is_counted_as_the_same_one():
    result = HandResult.of([3, 3, 3, 3], [4, 3, 3, 3], offences=[(0, "renege")])
    past = Past((61, 60), None, result, Past(None, None))
    program = (
        "import pickle, sys; from dataclasses import replace;"
        " pickle.dump(replace(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)"
    )
    made = subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(past))
    assert len({past, pickle.loads(made)}) == 1


def test_no_cache_leaves_no_file(tmp_path, folder):
    run(ReferenceAdapter, tmp_path, cache=False, shard=(1, 500))
    assert not folder.exists()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-3], lambda data: b"", lambda data: data[:9] + b"?" + data[10:]]
)
def test_a_damaged_entry_is_made_again(folder, damage):
    cache.store("key", [*range(100)])
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert cache.cached("key", lambda: "again") == cache.load("key") == "again"


def test_an_unwritable_folder_costs_only_time(folder):
    folder.parent.write_text("a file in the way")
    assert cache.cached("key", lambda: "made") == "made"


def test_other_code_has_other_entries(monkeypatch):
    cache.store("key", "old")
    monkeypatch.setattr(cache, "_code", lambda: "edited")
    assert cache.load("key") is None


def test_the_folder_keeps_within_its_bound(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 100)
    for key in range(20):
        cache.store(key, "value")
    assert 0 < sum(path.stat().st_size for path in folder.iterdir()) <= 100
