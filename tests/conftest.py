import gc
import os
import re
from pathlib import Path

import pytest

SLOW = tuple(re.findall(r"^test_.+", Path(__file__).with_name("slow.txt").read_text("utf-8"), re.MULTILINE))


def pytest_addoption(parser):
    parser.addoption(
        "--whole", action="store_true", help="take every case where a test samples, and run the slow tests"
    )


def pytest_runtest_setup(item):
    if item.name.startswith(SLOW) and not item.config.getoption("--whole"):
        pytest.skip("slow; --whole runs it")


def pytest_collection_finish():
    """As in the command: a check makes many small objects and few cycles."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def cache_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def children_keep_their_bytecode(tmp_path_factory):
    """Where none may be written beside the source, each child process would compile the harness afresh."""
    with pytest.MonkeyPatch.context() as patch:
        if os.environ.get("PYTHONDONTWRITEBYTECODE"):
            patch.delenv("PYTHONDONTWRITEBYTECODE")
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield
