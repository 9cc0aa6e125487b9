from pathlib import Path

import click

from spades_conformance.common.printable import printable
from spades_conformance.starters import STARTERS, command_line, write_starter


@click.command()
@click.argument("language", type=click.Choice([*STARTERS], case_sensitive=False))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
def command(language: str, folder: Path) -> None:
    """Write a working starter adapter into FOLDER, or here.

    python-loop is for an engine that runs its own loop and asks for moves. score-keeper is for one
    that only adds up scores. A starter drives a small stand-in engine until you point it at
    your own. No file is overwritten.

    \b
    Example:
      spadespec init javascript
    """
    for path in write_starter(language, folder):
        click.echo(printable(f"Wrote {path}"))
    click.echo("\nIt runs as it is. Put your engine in at the places marked FILL IN, and run:")
    if build := STARTERS[language].build:
        click.echo(printable(f"  {build}" + f"    (in {folder})" * (folder != Path())))
    for name in ("doctor", "check"):
        click.echo(printable(f"  spadespec {name} -- {command_line(language, folder)}"))
