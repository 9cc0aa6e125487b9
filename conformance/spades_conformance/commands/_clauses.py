"""Options whose values are clause ids."""

import re

import click


def complete_clause(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from spades_ref.rulesets.clauses import clauses

    return [clause for clause in clauses() if clause.startswith(typed)]


def _words(typed: tuple[str, ...]) -> tuple[str, ...]:
    words = [word for text in typed for word in re.findall(r"[^\s,@]+", text) or [text]]
    return tuple(dict.fromkeys(word.lower().replace("_", "-") for word in words))


def _check(word: str, *others: str) -> None:
    from spades_ref.errors import did_you_mean
    from spades_ref.rulesets.clauses import clauses

    if word not in clauses() and word not in others:
        raise click.BadParameter(f'no clause is called "{word}".{did_you_mean(word, [*clauses(), *others])}')


def _clause_ids(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    for word in _words(typed):
        _check(word)
    return _words(typed)


def _requirements(ctx: click.Context, param: click.Parameter, typed: tuple[str, ...]) -> tuple[str, ...]:
    for word in _words(typed):
        if not re.fullmatch(r"\d{1,9}", word):
            _check(word, "all")
    return _words(typed)


only_option = click.option(
    "--only",
    metavar="CLAUSE",
    multiple=True,
    callback=_clause_ids,
    shell_complete=complete_clause,
    help="Run only this clause's cases. May be repeated.",
)
require_option = click.option(
    "--require",
    metavar="all|N|CLAUSE",
    multiple=True,
    callback=_requirements,
    shell_complete=complete_clause,
    help="Fail unless every clause, at least N, or this one was checked. May be repeated.",
)
