"""The `--format` and `--report` options of the commands that give a report."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from spades_conformance.reports.formats import FORMATS, ReportFile, report_file

_ARGS = "spadespec.args"  # in `Context.meta`: the command line as it was typed


def _files(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> list[ReportFile]:
    try:
        files = list(dict.fromkeys(map(report_file, typed)))
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    for file in files:
        from spades_conformance.common.files import check_writable

        check_writable(file.path)
    if len({file.path.resolve() for file in files}) < len(files):
        raise click.BadParameter("two reports would go to the same file.")
    return files


_format_option = click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="text",
    help="What to print; text by default.",
)
_report_option = click.option(
    "--report",
    "report_files",
    metavar="[FORMAT=]FILE",
    multiple=True,
    callback=_files,
    shell_complete=click.Path().shell_complete,
    help="Also write a report to this file, in the format that its ending implies. May be repeated.",
)


def report_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Passes the command `format` and `report_files`, which `reports.output.emit` takes."""
    return _format_option(_report_option(function))


class CommandWithReports(click.Command):
    """A command whose report files say that nothing was checked when it refuses its command line.

    Otherwise an earlier run's green report would stay, and pass for this run's.
    """

    def make_context(self, info_name: str | None, args: list[str], *more: Any, **extra: Any) -> click.Context:
        try:
            ctx = super().make_context(info_name, list(args), *more, **extra)
        except (click.UsageError, ValueError) as error:  # an InputError is a ValueError
            self._report_refusal(args, error)
            raise
        ctx.meta[_ARGS] = args
        return ctx

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            self._report_refusal(ctx.meta[_ARGS], error)
            raise

    def defaults(self, typed: Mapping[str, Any]) -> dict[str, Any]:
        """Return the values, by parameter, that stand where none is typed."""
        return {}

    def _report_refusal(self, args: list[str], error: Exception) -> None:
        why = error.format_message() if isinstance(error, click.UsageError) else str(error)
        for file in self._files_asked_for(args):
            _say_nothing_was_checked(file, why)

    def _files_asked_for(self, args: list[str]) -> Iterator[ReportFile]:
        """Yield the report files that can be made out from a command line that is wrong."""
        lenient = click.Context(self, resilient_parsing=True, ignore_unknown_options=True)
        typed = given(self.make_parser(lenient).parse_args(list(args))[0])
        values = self.defaults(typed) | typed
        kept = Path(values.get("known_failures", "")).resolve()
        for word in values.get("report_files", ()):
            with suppress(ValueError):
                if (file := report_file(word)).path.resolve() != kept:
                    yield file


def given(parsed: Mapping[str, Any]) -> dict[str, Any]:
    """Return those of the parser's values that were typed."""
    return {name: v for name, v in parsed.items() if isinstance(v, str | tuple | list | bool) and v}


def _say_nothing_was_checked(file: ReportFile, why: str) -> None:
    from spades_conformance.common.exits import NothingToCheck
    from spades_conformance.reports.output import reporting_failure
    from spades_ref.errors import InputError

    with suppress(NothingToCheck, InputError), reporting_failure("text", [file]):
        raise NothingToCheck(why)
