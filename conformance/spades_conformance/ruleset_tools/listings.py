"""The shipped rulesets and the options, as text for a terminal."""

import shutil
import textwrap
from collections.abc import Iterator

from spades_conformance.common.printable import printable
from spades_ref import InputError, load_ruleset, shipped_rulesets
from spades_ref.errors import Place
from spades_ref.rulesets.options import USUAL_OFFENCES, Option, find_option, spell
from spades_ref.rulesets.words import LISTED_OPTIONS, options_about, words_for


def hanging(label: str, text: str) -> str:
    """Return the text after the label, wrapped to the terminal and indented under itself."""
    width = min(max(shutil.get_terminal_size().columns, 30), 110)
    indent = len(label) if len(label) < width // 2 else 4
    return textwrap.fill(
        printable(text),
        width,
        initial_indent=printable(label),
        subsequent_indent=" " * indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def ruleset_list() -> Iterator[str]:
    names = shipped_rulesets()
    for name in names:
        yield hanging(name.ljust(max(map(len, names)) + 2), load_ruleset(name).description)


def option_list(query: str) -> Iterator[str]:
    """Yield all about the options that the query finds, or with no query a line for each option."""
    if not query:
        width = max(len(option.name) for option in LISTED_OPTIONS) + 2
        yield from (hanging(option.name.ljust(width), option.description) for option in LISTED_OPTIONS)
        return
    yield "\n\n".join("\n".join(_details(option)) for option in _search(query))


def _search(query: str) -> list[Option]:
    try:
        return options_about(query) or [find_option(query)]
    except ValueError as error:
        raise InputError.at(Place("rules options"), str(error)) from None


def _details(option: Option) -> Iterator[str]:
    yield option.name
    yield hanging("  ", option.description)
    yield hanging("  takes    ", option.takes)
    yield hanging("  classic  ", spell(option.default))
    yield hanging("  clause   ", option.clause)
    if words := words_for(option.name):
        yield hanging("  words    ", ", ".join(words))
    if ".NAME." in option.name:
        yield hanging("  NAME     ", f"{', '.join(USUAL_OFFENCES)}, or an offence of the table's own")
    if option.needs:
        yield hanging("  needs    ", "; ".join(option.needs))
    values = {name: load_ruleset(name)[option.name] for name in shipped_rulesets()}
    if others := [f"{name}: {spell(value)}" for name, value in values.items() if value != option.default]:
        yield hanging("  others   ", "; ".join(others))
