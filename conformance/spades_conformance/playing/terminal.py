"""Lines out and lines in."""

import io
import os
import re
import shutil
import sys
import textwrap

import click

from spades_conformance.common.printable import printable

_RED_CARD = re.compile(r"\w+[♥♦]")


class Leave(Exception):
    """The person has quit, or the input has ended."""


def say(text: str = "", *, bold: bool = False) -> None:
    width = max(shutil.get_terminal_size((100, 24)).columns, 20)
    text = textwrap.fill(printable(text), width, subsequent_indent="    ", break_on_hyphens=False)
    if not os.environ.get("NO_COLOR"):
        text = _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), text)
        text = click.style(text, bold=True) if bold else text
    click.echo(text)


def ask(prompt: str) -> str:
    """Return the next line typed. Raises Leave at the end of the input."""
    click.echo(f"{prompt}> ", nl=False)
    source = getattr(sys.stdin, "buffer", io.BytesIO())
    line: bytes = source.readline()
    if not line:
        click.echo()
        raise Leave
    # Read as bytes, so that a line which is not text is only nonsense.
    typed = line.decode("utf-8-sig", "replace").strip()
    if not source.isatty():
        click.echo(printable(typed, 80))
    return typed
