"""The `spadespec` command. Each subcommand is the `command` of a module in `commands`."""

import atexit
import gc
import io
import os
import pkgutil
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from spades_conformance import commands
from spades_conformance.common.exits import Exit, NothingToCheck
from spades_conformance.common.printable import printable
from spades_conformance.version import VERSION


class _NarrowHelp(click.HelpFormatter):
    """Click lays its help out for 50 columns or more. In fewer, each description goes under its flag."""

    def __init__(self, width: int | None = None, max_width: int | None = None) -> None:
        columns = min(shutil.get_terminal_size().columns, max_width or 80)
        super().__init__(width=width or max(columns - 2, 30))

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        super().write_dl([*rows], col_max if self.width >= 2 * col_max else 2, col_spacing)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(
            module.name for module in pkgutil.iter_modules(commands.__path__) if module.name[0] != "_"
        )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except BrokenPipeError:
            # The reader has gone. Without this, Python complains again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(Exit.PIPE_CLOSED)
        except KeyboardInterrupt:
            ctx.exit(Exit.INTERRUPTED)
        except NothingToCheck as error:
            click.echo(printable(str(error), keep_lines=True), err=True)
            ctx.exit(Exit.NOTHING_CHECKED)
        except ValueError as error:
            from spades_ref.errors import InputError

            if not isinstance(error, InputError):
                raise
            for problem in error.problems:
                click.echo(printable(str(problem)), err=True)
            ctx.exit(Exit.BAD_INPUT)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="spadespec")
def spadespec() -> None:
    """The rules of Spades as an executable specification, and a suite that holds any engine to it.

    \b
    Example:
      spadespec check -- node adapter.js
    """


def main() -> None:
    gc.set_threshold(50_000)  # a run makes many small objects and few cycles
    atexit.register(gc.freeze)  # a last search for cycles would take a tenth of a check's time
    if sys.stdout is None:  # It is closed. Fail at the first write, which comes after any report files.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    click.Context.formatter_class = _NarrowHelp
    try:
        spadespec(prog_name="spadespec")
    except OSError as error:
        with suppress(OSError):  # standard error may be on the same full disk
            click.echo(
                printable(f"{error.filename or 'standard output'}: cannot be written: {error.strerror}."),
                err=True,
            )
        os._exit(Exit.BAD_INPUT)  # without flushing again
