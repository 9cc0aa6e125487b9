"""The options that name an engine, which several commands share."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

import click

from spades_conformance.protocol.source import BUNDLED, AdapterSource

_MAX_TIMEOUT = 86_400
ENGINE_FOLDER = (
    "spadespec.engine_folder"  # in `Context.meta`: the folder of the settings that name the engine
)


@dataclass(frozen=True)
class EngineChoice:
    source: AdapterSource
    timeout: float | None = None
    trace: Path | None = None


def _check_timeout(ctx: click.Context, param: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not 0 < seconds <= _MAX_TIMEOUT:
        raise click.BadParameter(f"give a number of seconds above 0 and up to {_MAX_TIMEOUT}")
    return seconds


def _check_url(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url is not None and not url.lower().startswith(("http://", "https://")):
        raise click.BadParameter("it must start with http:// or https://")
    return url


def _check_class(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is not None and not all(name.rpartition(":")):
        raise click.BadParameter("write MODULE:CLASS or FILE.py:CLASS")
    return name


_PARAMETERS = [
    click.option(
        "--engine",
        metavar="NAME",
        type=click.Choice(list(BUNDLED), case_sensitive=False),
        help=f"A bundled adapter: {', '.join(BUNDLED)}.",
    ),
    click.option("--url", metavar="URL", callback=_check_url, help="An adapter that answers HTTP POSTs."),
    click.option(
        "--class",
        "python",
        metavar="MODULE:CLASS",
        callback=_check_class,
        help="A Python adapter to run in this process; MODULE may be a .py file.",
    ),
    click.option(
        "--timeout",
        metavar="SECONDS",
        type=float,
        callback=_check_timeout,
        help="How long to wait for one reply; 5 by default.",
    ),
    click.option(
        "--trace",
        metavar="FILE",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Keep every message in this file, as JSON Lines.",
    ),
    click.argument(
        "words",
        metavar="[-- ADAPTER COMMAND...]",
        nargs=-1,
        type=click.UNPROCESSED,
        shell_complete=click.Path().shell_complete,
    ),
]


def engine_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options, and passes them to the command as one argument, `engine`."""

    @wraps(function)
    def with_engine(
        *,
        engine: str | None,
        url: str | None,
        python: str | None,
        timeout: float | None,
        trace: Path | None,
        words: tuple[str, ...],
        **others: Any,
    ) -> Any:
        ways = {"--engine": engine, "--url": url, "--class": python, "a command": words}
        if len(named := [way for way, value in ways.items() if value]) > 1:
            raise click.UsageError(f"name one engine, not {' and '.join(named)}.")
        folder = click.get_current_context().meta.get(ENGINE_FOLDER, Path())
        source = AdapterSource(words, url or "", python or "", engine or "", folder)
        return function(engine=EngineChoice(source, timeout, trace), **others)

    for parameter in reversed(_PARAMETERS):
        parameter(with_engine)
    return with_engine
