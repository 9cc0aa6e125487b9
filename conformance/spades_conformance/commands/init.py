from pathlib import Path

import click

from spades_conformance.common.printable import printable


@click.command()
@click.argument("language", type=click.Choice(["python", "javascript", "java"], case_sensitive=False))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=".")
def command(language: str, folder: Path) -> None:
    """Write a working starter adapter into FOLDER, or here.

    It drives a small stand-in engine until you point it at your own. No file is overwritten.

    \b
    Example:
      spadespec init javascript
    """
    from spades_conformance.starters import command_line, write_starter

    for path in write_starter(language, folder):
        click.echo(printable(f"Wrote {path}"))
    click.echo("\nIt runs as it is. Put your engine in at the places marked FILL IN, and run:")
    for name in ("doctor", "check"):
        click.echo(printable(f"  spadespec {name} -- {command_line(language, folder)}"))
