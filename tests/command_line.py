"""The `spadespec` command, run in this process or as a process of its own."""

import subprocess
import sys

from click.testing import CliRunner

from spades_conformance.cli import spadespec

COMMAND = (sys.executable, "-m", "spades_conformance")


def invoke(*words):
    return CliRunner().invoke(spadespec, list(words), catch_exceptions=False)


def start(*words, **options):
    """Run it as a process, with both streams captured unless the options say otherwise."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.run([*COMMAND, *words], **streams | options)
