import re
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from spades_conformance.commands._clauses import only_option, require_option
from spades_conformance.commands._engine import EngineChoice, engine_options
from spades_conformance.commands._reports import report_options
from spades_conformance.commands._ruleset import Settings, complete_ruleset, set_option, stage_option
from spades_conformance.commands._settings import CommandWithSettings

_PATH = click.Path(path_type=Path)


def _shard(ctx: click.Context, param: click.Parameter, typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", typed)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write I/N with I from 1 to N, as in 2/4.")
    return int(match[1]), int(match[2])


def _tags(ctx: click.Context, param: click.Parameter, typed: str) -> str:
    if not typed:
        return ""
    from cucumber_tag_expressions import TagExpressionError, parse

    try:
        parse(typed[:2000])
    except (TagExpressionError, RecursionError) as error:
        raise click.BadParameter(f"this is not a tag expression: {error}") from None
    if bare := [
        word for word in re.findall(r"[^\s()]+", typed) if word[0] != "@" and word not in ("and", "or", "not")
    ]:
        raise click.BadParameter(f'a tag starts with "@", as in "@{bare[0]}".')
    return typed


@click.command(cls=CommandWithSettings)
@click.option(
    "--ruleset",
    "rulesets",
    metavar="NAME|FILE",
    multiple=True,
    shell_complete=complete_ruleset,
    help="A shipped ruleset or a YAML file; by default the adapter's own, or classic. May be repeated.",
)
@stage_option
@set_option
@click.option("--strict", is_flag=True, help="On each open point, accept only the ruleset's first value.")
@click.option(
    "--features",
    metavar="PATH",
    type=_PATH,
    multiple=True,
    help="Run this feature file or folder in place of the shipped suite. May be repeated.",
)
@click.option(
    "--tags",
    metavar="EXPRESSION",
    default="",
    callback=_tags,
    help='Of those features, run only the scenarios with such tags, as in "@nil and not @slow".',
)
@only_option
@click.option("--seed", metavar="N", type=click.IntRange(0, 2**31 - 1), default=0, help="0 by default.")
@click.option("--thorough", is_flag=True, help="Try every case of each sweep, not a sample.")
@click.option(
    "--games", metavar="N", type=click.IntRange(0, 1_000_000), help="How many random games to play."
)
@click.option("--jobs", metavar="N", type=click.IntRange(1, 64), default=1, help="Run N adapters at once.")
@click.option("--shard", metavar="I/N", default="1/1", callback=_shard, help="Run part I of N of the cases.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache of earlier checks.")
@report_options
@click.option("--save", metavar="DIR", type=_PATH, help="Write each finding's scenario into this folder.")
@click.option("--known-failures", metavar="FILE", type=_PATH, help="Let the findings listed here through.")
@click.option(
    "--write-known-failures",
    is_flag=True,
    help="List this run's findings in that file, or in known-failures.yaml.",
)
@require_option
@engine_options
def command(
    *,
    engine: EngineChoice,
    rulesets: tuple[str, ...],
    stage: str | None,
    settings: Settings,
    strict: bool,
    features: tuple[Path, ...],
    tags: str,
    only: tuple[str, ...],
    seed: int,
    thorough: bool,
    games: int | None,
    jobs: int,
    shard: tuple[int, int],
    no_cache: bool,
    **handling: Any,
) -> None:
    """Hold an engine to a ruleset, and report where it differs.

    With no engine named, it checks the reference. Options may also be kept in spadespec.toml.
    Exits 0 if nothing is wrong, 1 on findings, 2 on bad input, and 3 if nothing could be checked.

    \b
    Examples:
      spadespec check --engine openspiel
      spadespec check --ruleset pagat --report report.html -- node adapter.js
    """
    from spades_conformance.check.config import Config
    from spades_conformance.check.pipeline import Handling, run

    if handling["write_known_failures"] and (only or tags or shard[1] > 1):
        raise click.UsageError("--write-known-failures needs a whole run, without --only, --tags or --shard.")
    if tags and not features:
        raise click.UsageError(
            "--tags chooses among your --features. For the shipped suite, use --only CLAUSE."
        )
    # A project's own number is for whole runs. Under --only, it asks for each of those clauses.
    is_typed = click.get_current_context().get_parameter_source("require") is ParameterSource.COMMANDLINE
    if only and is_typed and any(word.isdecimal() and int(word) > len(only) for word in handling["require"]):
        raise click.UsageError("--require asks for more clauses than --only names.")
    config = Config(
        source=engine.source,
        timeout=engine.timeout,
        trace=engine.trace,
        rulesets=tuple(dict.fromkeys(rulesets)),
        stage=stage,
        settings=tuple(settings),
        strict=strict,
        features=features,
        tags=tags,
        only=only,
        seed=seed,
        thorough=thorough,
        games=games,
        jobs=jobs,
        shard=shard,
        cache=not no_cache,
        from_settings=bool(click.get_current_context().default_map),
    )
    raise click.exceptions.Exit(run(config, Handling(**handling)))
