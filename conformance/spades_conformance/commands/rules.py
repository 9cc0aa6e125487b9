"""`spadespec rules`: look at, check, compare, start and print rulesets."""

from pathlib import Path

import click

from spades_conformance.commands._ruleset import (
    Settings,
    complete_option,
    complete_ruleset,
    load,
    set_option,
    stage_option,
)


def _complete_language(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from spades_ref.resources import languages

    return [code for code in languages() if code.startswith(typed)]


@click.group("rules")
def command() -> None:
    """Look at, check, compare and print rulesets.

    A RULESET is the name of a shipped one, or a YAML or JSON file.

    \b
    Example:
      spadespec rules diff classic new-york
    """


@command.command("list")
def list_() -> None:
    """List the shipped rulesets.

    \b
    Example:
      spadespec rules list
    """
    from spades_conformance.ruleset_tools.listings import ruleset_list

    click.echo("\n".join(ruleset_list()))


@command.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@stage_option
@set_option
@click.option("--format", "form", type=click.Choice(["yaml", "json"]), default="yaml", show_default=True)
def show(ruleset: str, stage: str | None, settings: Settings, form: str) -> None:
    """Print every option's value, and where it came from.

    The YAML is itself a ruleset file.

    \b
    Example:
      spadespec rules show pagat --set nil.points=50
    """
    from spades_ref.ruleset_files.describing import resolved_json, resolved_yaml

    click.echo((resolved_json if form == "json" else resolved_yaml)(load(ruleset, settings, stage)), nl=False)


@command.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, shell_complete=complete_ruleset)
@stage_option
@set_option
def validate(files: tuple[str, ...], stage: str | None, settings: Settings) -> None:
    """Check ruleset files, and report all their errors.

    \b
    Example:
      spadespec rules validate friday.yaml league.yaml
    """
    from spades_conformance.ruleset_tools import validating

    for line in validating.validate(files, settings, stage):
        click.echo(line)


@command.command()
@click.argument("a", shell_complete=complete_ruleset)
@click.argument("b", shell_complete=complete_ruleset)
@stage_option
@set_option
def diff(a: str, b: str, stage: str | None, settings: Settings) -> None:
    """Say in plain words how two rulesets differ.

    Any --stage or --set applies to B.

    \b
    Example:
      spadespec rules diff classic relaxed
    """
    from spades_conformance.ruleset_tools.comparing import comparison

    click.echo(comparison(load(a, []), load(b, settings, stage)))


@command.command()
@click.argument("query", default="", shell_complete=complete_option)
def options(query: str) -> None:
    """List the options, or look some up by name or by word.

    \b
    Example:
      spadespec rules options bags
    """
    from spades_conformance.ruleset_tools.listings import option_list

    click.echo("\n".join(option_list(query)))


@command.command()
def schema() -> None:
    """Print the JSON Schema of ruleset files, for an editor or a validator.

    \b
    Example:
      spadespec rules schema > ruleset.schema.json
    """
    from spades_ref.rulesets.options import SCHEMA_PATH

    click.echo(SCHEMA_PATH.read_text("utf-8"), nl=False)


@command.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--name", help="What to call the ruleset; the file's name by default.")
@click.option(
    "--extends",
    metavar="NAME|FILE",
    default="classic",
    show_default=True,
    shell_complete=complete_ruleset,
    help="The ruleset to start from.",
)
@set_option
def new(file: Path | None, name: str | None, extends: str, settings: Settings) -> None:
    """Write a commented starter file, or print it.

    A file that exists is never overwritten.

    \b
    Example:
      spadespec rules new friday.yaml --extends pagat --set nil.points=50
    """
    from spades_conformance.common.printable import printable
    from spades_conformance.ruleset_tools.starting import starter, write_new

    text = starter(file, name, extends, settings)
    if file is None:
        click.echo(text, nl=False)
    else:
        write_new(file, text)
        click.echo(printable(f"Wrote {file}."), err=True)


@command.command()
@click.argument("ruleset", shell_complete=complete_ruleset)
@stage_option
@set_option
@click.option(
    "--lang",
    metavar="CODE",
    default="en",
    show_default=True,
    shell_complete=_complete_language,
    help="en for English, ar for Arabic.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html", "csv", "xlsx"]),
    default="markdown",
    show_default=True,
    help="csv and xlsx give the blank score sheet as a spreadsheet.",
)
@click.option("--summary", is_flag=True, help="Only one page, to lay on the table.")
@click.option("--score-sheet", is_flag=True, help="Only the blank score sheet.")
def book(
    ruleset: str,
    stage: str | None,
    settings: Settings,
    lang: str,
    form: str,
    summary: bool,
    score_sheet: bool,
) -> None:
    """Print a rulebook for players.

    The rules that were inherited and never chosen are listed on standard error.

    \b
    Example:
      spadespec rules book new-york --format html > rules.html
    """
    if summary and (score_sheet or form in ("csv", "xlsx")):
        raise click.UsageError("--summary and --score-sheet are two pages; ask for one at a time.")
    from spades_conformance.ruleset_tools.inherited import inherited_notice
    from spades_ref.rulebook.html import as_html
    from spades_ref.rulebook.markdown import as_markdown
    from spades_ref.rulebook.outline import rulebook
    from spades_ref.rulebook.spreadsheet import sheet_csv, sheet_workbook
    from spades_ref.rulebook.wording import language

    rules = load(ruleset, settings, stage)
    if form in ("csv", "xlsx"):
        click.echo((sheet_csv if form == "csv" else sheet_workbook)(rules, lang), nl=False)
        return
    document = rulebook(rules, language(lang), "summary" if summary else "sheet" if score_sheet else "book")
    for line in () if score_sheet else inherited_notice(rules):
        click.echo(line, err=True)
    click.echo((as_html if form == "html" else as_markdown)(document), nl=False)
