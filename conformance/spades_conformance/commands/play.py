"""`spadespec play`."""

from datetime import UTC, date, datetime
from pathlib import Path

import click

from spades_conformance.commands._ruleset import Settings, load, ruleset_option, set_option, stage_option


def _day(ctx: click.Context, param: click.Parameter, typed: str | None) -> date | None:
    if typed is None:
        return None
    try:
        return datetime.now(UTC).date() if typed == "today" else date.fromisoformat(typed)
    except ValueError:
        raise click.BadParameter(f"{typed!r} is not a date, as in 2026-03-14") from None


@click.command("play")
@ruleset_option
@stage_option
@set_option
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Repeat the deals of an earlier game.")
@click.option(
    "--daily",
    is_flag=False,
    flag_value="today",
    metavar="[DATE]",
    callback=_day,
    help="Play the one hand that everyone gets today (UTC), or on this date.",
)
@click.option(
    "--journey",
    is_flag=False,
    flag_value=1,
    type=int,
    metavar="[LESSON]",
    help="Play a series of set Classic deals, each with a lesson.",
)
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Save what is played to this new file, for `spadespec audit`.",
)
def command(
    ruleset: str | None,
    stage: str | None,
    settings: Settings,
    seed: int | None,
    daily: date | None,
    journey: int | None,
    record: Path | None,
) -> None:
    """Play Spades against the computer, under any ruleset.

    \b
    Examples:
      spadespec play --ruleset pagat --set nil.points=50
      spadespec play --daily --record today.yaml
      spadespec play --journey
    """
    from random import randrange

    from spades_conformance.playing.journey import lessons
    from spades_conformance.playing.sitting import sit_down

    if sum(choice is not None for choice in (seed, daily, journey)) > 1:
        raise click.UsageError("--seed, --daily and --journey each choose the deals, so give only one.")
    rules = load(ruleset, settings, stage)
    if journey is not None and rules.differences(load(None, [])):
        raise click.UsageError("The journey's deals are set for Classic, so it takes no other rules.")
    if journey is not None and not 1 <= journey <= len(lessons()):
        raise click.BadParameter(f"the lessons are 1 to {len(lessons())}", param_hint="--journey")
    with sit_down(rules, record) as sitting:
        if journey:
            sitting.journey(journey)
        elif daily:
            sitting.daily_deal(daily)
        else:
            sitting.quick_game(randrange(1_000_000) if seed is None else seed)
