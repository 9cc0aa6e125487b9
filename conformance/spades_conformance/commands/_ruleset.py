"""The `--ruleset`, `--stage` and `--set` options, which many commands share."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from spades_ref import Ruleset

Settings = list[tuple[str, str]]


def complete_ruleset(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from glob import escape
    from pathlib import Path

    from spades_ref import shipped_rulesets

    folder, _, start = typed.rpartition("/")
    files = [path.as_posix() for path in Path(folder).glob(f"{escape(start)}*.y*ml")]
    return [name for name in shipped_rulesets() if name.startswith(typed)] + files


def complete_option(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from spades_ref.rulesets.options import OPTIONS, PENALTY_FIELDS, USUAL_OFFENCES

    penalties = [f"penalties.{offence}.{part}" for offence in USUAL_OFFENCES for part in PENALTY_FIELDS]
    return [
        name + "=" * (param.name == "settings") for name in (*OPTIONS, *penalties) if name.startswith(typed)
    ]


def _split(ctx: click.Context, param: click.Parameter, settings: tuple[str, ...]) -> Settings:
    for setting in settings:
        if "=" not in setting:
            raise click.BadParameter(f"{setting!r} is not KEY=VALUE, as in nil.points=50")
    return [(key, value) for key, _, value in (setting.partition("=") for setting in settings)]


ruleset_option = click.option(
    "--ruleset",
    metavar="NAME|FILE",
    shell_complete=complete_ruleset,
    help="A shipped ruleset or a YAML file; classic by default.",
)
stage_option = click.option("--stage", metavar="NAME", help="One of the ruleset's stages, such as Final.")
set_option = click.option(
    "--set",
    "settings",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_split,
    shell_complete=complete_option,
    help="Set one option on top of the ruleset. May be repeated.",
)


def load(ruleset: str | None, settings: Settings, stage: str | None = None) -> "Ruleset":
    from spades_conformance.common.rulesets import load_and_warn

    return load_and_warn(ruleset or "classic", settings, stage)
