"""`spadespec simulate`."""

import sys

import click

from spades_conformance.commands._ruleset import (
    Settings,
    complete_ruleset,
    load,
    ruleset_option,
    set_option,
    stage_option,
)


@click.command("simulate")
@ruleset_option
@stage_option
@set_option
@click.option(
    "--against",
    metavar="NAME|FILE",
    shell_complete=complete_ruleset,
    help="A second ruleset to compare with. --stage and --set do not apply to it.",
)
@click.option(
    "--games",
    type=click.IntRange(10, 1_000_000),
    default=500,
    show_default=True,
    metavar="N",
    help="Games to play under each ruleset.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, metavar="N", help="Play other deals.")
@click.option(
    "--jobs", type=click.IntRange(1, 60), metavar="N", help="Processes to use; one a core by default."
)
def command(
    ruleset: str | None,
    stage: str | None,
    settings: Settings,
    against: str | None,
    games: int,
    seed: int,
    jobs: int | None,
) -> None:
    """Show what a house rule does, over many computer games.

    \b
    Example:
      spadespec simulate --set bags.limit=5 --against classic
    """
    from spades_conformance.common.printable import printable
    from spades_conformance.simulation.games import needs_the_clock, simulate
    from spades_conformance.simulation.report import report

    rulesets = [load(ruleset, settings, stage), *([load(against, [])] if against else [])]
    if timed := next(filter(needs_the_clock, rulesets), None):
        raise click.UsageError(
            f'A game of "{printable(timed.name, 60)}" relies on its clock to end, '
            "and a simulation keeps no time. Give it an end.hands or end.target, as with --set end.hands=5."
        )
    names = [rules.name for rules in rulesets]
    names[0] = " ".join([names[0], *(f"{key}={value}" for key, value in settings)])
    with click.progressbar(length=games, label="Playing", file=sys.stderr, width=0) as bar:
        sample = simulate(rulesets, games, seed, jobs, bar.update)
    click.echo(report(sample, rulesets, names))
