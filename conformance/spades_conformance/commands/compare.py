from pathlib import Path

import click

from spades_conformance.commands._clauses import require_option


@click.command()
@click.argument("files", metavar="REPORT...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--format",
    type=click.Choice(["text", "markdown", "json", "html"], case_sensitive=False),
    default="text",
    help="What to print; text by default.",
)
@require_option
def command(files: tuple[Path, ...], format: str, require: tuple[str, ...]) -> None:
    """Set JSON reports side by side, by clause and house rule.

    Of two runs, it says first what changed. The shards of one run make one column.
    It exits 1 only when --require is not met.

    \b
    Example:
      spadespec compare ours.json theirs.json
    """
    from spades_conformance.common.exits import Exit
    from spades_conformance.common.printable import printable
    from spades_conformance.compare.columns import read_columns
    from spades_conformance.compare.tables import render

    columns = read_columns(files)
    click.echo(render(columns, format), nl=False)
    if unmet := [sentence for column in columns for sentence in column.unmet(require)]:
        click.echo("\n".join(map(printable, unmet)), err=True)
        raise click.exceptions.Exit(Exit.FINDINGS)
