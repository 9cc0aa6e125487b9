"""`spadespec detect`."""

import click

from spades_conformance.commands._engine import EngineChoice, engine_options
from spades_conformance.commands._settings import CommandWithEngine


@click.command("detect", cls=CommandWithEngine)
@click.option(
    "--format", "form", type=click.Choice(["yaml", "json"]), default="yaml", help="yaml by default."
)
@engine_options
def command(form: str, engine: EngineChoice) -> None:
    """Work out which Spades an engine plays.

    Prints its rules as a ruleset file, and exits 1 if it has faults that no ruleset explains.

    \b
    Example:
      spadespec detect --engine openspiel > openspiel.yaml
    """
    import json

    from spades_conformance.check.config import Config
    from spades_conformance.common.progress import progress
    from spades_conformance.detect.detector import detect
    from spades_conformance.detect.writing import detection_yaml

    with progress("Reading the rules") as show:
        detection = detect(Config(engine.source, timeout=engine.timeout, trace=engine.trace), show)
    click.echo(
        json.dumps(detection.as_json(), indent=2) if form == "json" else detection_yaml(detection).rstrip()
    )
    raise click.exceptions.Exit(detection.report.exit_code)
