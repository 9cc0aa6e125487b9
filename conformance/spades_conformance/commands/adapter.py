import click

from spades_conformance.commands._ruleset import Settings, load, ruleset_option, set_option, stage_option


@click.command()
@ruleset_option
@stage_option
@set_option
def command(ruleset: str | None, stage: str | None, settings: Settings) -> None:
    """Run the reference implementation behind the adapter protocol.

    Given --ruleset or --set, it plays only that. Otherwise it plays what it is sent.

    \b
    Example:
      spadespec check -- spadespec adapter --set nil.points=50
    """
    from spades_conformance.adapters.reference import main

    main(load(ruleset, settings, stage) if ruleset or stage or settings else None)
