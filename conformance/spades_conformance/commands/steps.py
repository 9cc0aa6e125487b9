import click


@click.command()
@click.option(
    "--lang",
    type=click.Choice(["en", "ar"], case_sensitive=False),
    default="en",
    help="The language of the steps; en by default.",
)
def command(lang: str) -> None:
    """List the steps that feature files are written in, with examples.

    \b
    Example:
      spadespec steps --lang ar
    """
    import shutil

    from spades_conformance.scenarios.listing import listing

    click.echo(listing(lang, shutil.get_terminal_size().columns), nl=False)
