import click

from spades_conformance.commands._engine import EngineChoice, engine_options
from spades_conformance.commands._ruleset import Settings, load, ruleset_option, set_option, stage_option
from spades_conformance.commands._settings import CommandWithEngine
from spades_conformance.common.exits import Exit


@click.command(cls=CommandWithEngine)
@ruleset_option
@stage_option
@set_option
@engine_options
def command(ruleset: str | None, stage: str | None, settings: Settings, engine: EngineChoice) -> None:
    """Find an adapter's own mistakes, before they are taken for its engine's.

    Exits with 0 if it finds none, 1 if it finds some, and 3 if the program is no adapter.

    \b
    Example:
      spadespec doctor -- node adapter.js
    """
    from spades_conformance.common.files import tracing
    from spades_conformance.common.rulesets import rules_flags
    from spades_conformance.doctor.examination import examine
    from spades_conformance.protocol.connection import DEFAULT_TIMEOUT

    rules = load(ruleset, [], stage) if ruleset or stage else None
    with tracing(engine.trace) as trace:
        chart = examine(engine.source, engine.timeout or DEFAULT_TIMEOUT, trace, rules, settings)
    named = rules_flags([ruleset] if ruleset else [], stage, settings)
    click.echo(chart.as_text([*named, *engine.source.flags()]))
    if not engine.source.is_named:
        click.echo("No adapter was named, so this was the reference. Name yours after --.")
    click.get_current_context().exit(Exit.OK if chart.healthy else Exit.FINDINGS)
