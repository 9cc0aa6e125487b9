import click

from spades_conformance.commands._clauses import only_option
from spades_conformance.commands._ruleset import Settings, load, ruleset_option, set_option, stage_option


@click.command()
@ruleset_option
@stage_option
@set_option
@only_option
@click.option(
    "--kind",
    type=click.Choice(["question", "exchange"], case_sensitive=False),
    help="Only single questions, or only exchanges at a table; both by default.",
)
@click.option("--small", is_flag=True, help="Only a few short vectors for each clause.")
@click.option("--seed", metavar="N", type=click.IntRange(0, 2**31 - 1), default=0, help="0 by default.")
def command(
    ruleset: str | None,
    stage: str | None,
    settings: Settings,
    only: tuple[str, ...],
    kind: str | None,
    small: bool,
    seed: int,
) -> None:
    """Print a ruleset's cases as JSON vectors, for a test runner in any language.

    \b
    Example:
      spadespec export --ruleset pagat --kind question > pagat.json
    """
    import sys

    from spades_conformance.export.vectors import export
    from spades_conformance.generate.jobs import Effort

    sys.stdout.writelines(export(load(ruleset, settings, stage), Effort(seed, games=0), only, kind, small))
