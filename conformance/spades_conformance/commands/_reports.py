"""The `--format` and `--report` options of the commands that give a report."""

from collections.abc import Callable
from typing import Any

import click

from spades_conformance.reports.formats import FORMATS, ReportFile, report_file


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
