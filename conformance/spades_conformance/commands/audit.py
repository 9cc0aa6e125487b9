from pathlib import Path

import click

from spades_conformance.commands._reports import CommandWithReports, report_options
from spades_conformance.commands._ruleset import Settings, complete_ruleset, set_option, stage_option
from spades_conformance.reports.formats import ReportFile


@click.command(cls=CommandWithReports)
@click.argument("files", metavar="FILE...", type=click.Path(path_type=Path), nargs=-1, required=True)
@click.option(
    "--ruleset",
    metavar="NAME|FILE",
    shell_complete=complete_ruleset,
    help="A shipped ruleset or a YAML file; by default the one that each game names, or classic.",
)
@stage_option
@set_option
@report_options
def command(
    files: tuple[Path, ...],
    ruleset: str | None,
    stage: str | None,
    settings: Settings,
    format: str,
    report_files: list[ReportFile],
) -> None:
    """Judge recorded games and score sheets, with no adapter.

    A file is a game record (JSON, YAML or JSON Lines), PTN, a score sheet (CSV or .xlsx),
    or a --trace file.
    For a score sheet it also prints the right running score.
    Exits 0 if nothing is wrong, 1 on findings, 2 on bad input, and 3 if nothing could be checked.

    \b
    Examples:
      spadespec audit friday.csv --set nil.points=50
      spadespec audit games.jsonl --ruleset pagat --format json
    """
    from spades_conformance.audit.output import audit_and_report

    raise click.exceptions.Exit(audit_and_report(files, ruleset, settings, format, report_files, stage))
