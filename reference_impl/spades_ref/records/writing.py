"""Records as JSON Lines, JSON or YAML."""

import json
import os
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from typing import Any

import yaml

from spades_ref.records.model import FORMAT, GameRecord, HandRecord, PassRecord, TrickRecord


def write_records(path: str | os.PathLike[str], games: Iterable[GameRecord]) -> None:
    """Write YAML to a `.yaml` or `.yml` file, JSON to a `.json` file, and JSON Lines to any other."""
    suffix = Path(path).suffix.lower()
    with Path(path).open("w", encoding="utf-8", newline="\n") as file:
        if suffix not in (".json", ".yaml", ".yml"):
            file.writelines(json.dumps(as_data(game), separators=(",", ":")) + "\n" for game in games)
            return
        data = [as_data(game) for game in games]
        document = data[0] if len(data) == 1 else data
        if suffix == ".json":
            file.write(json.dumps(document, indent=1) + "\n")
        else:
            yaml.safe_dump(document, file, sort_keys=False, default_flow_style=None, allow_unicode=True)


def as_data(game: GameRecord) -> dict[str, Any]:
    """Return the game as the schema describes it."""
    options = {name: _listed(value) for name, value in game.options.items()}
    head = {"format": FORMAT, "name": game.name or None, "ruleset": game.ruleset, "options": options or None}
    start = {
        "excerpt": game.excerpt or None,
        "start_scores": game.start_scores,
        "start_bags": game.start_bags,
    }
    hands = [_hand(hand) for hand in game.hands]
    return _stated(head | start | {"hands": hands, "over": game.over, "winner": game.winner})


def _hand(hand: HandRecord) -> dict[str, Any]:
    data = {each.name: getattr(hand, each.name) for each in fields(hand) if each.compare}
    data["deal"] = hand.deal and [None if cards is None else " ".join(cards) for cards in hand.deal]
    data["passes"] = tuple(map(_pass, hand.passes))
    data["discard"] = hand.discard and _pass(hand.discard)
    data["offences"] = tuple({"side": side, "offence": name} for side, name in hand.offences)
    data["time_called"] = hand.time_called or None
    data["by_side"] = hand.by_side
    data["plays"] = tuple(map(_trick, hand.plays))
    return _stated(data)


def _pass(given: PassRecord) -> dict[str, Any]:
    return {"seat": given.seat, "cards": " ".join(given.cards)}


def _trick(trick: TrickRecord) -> dict[str, Any]:
    cards = {"by_seat": trick.cards} if trick.by_seat else {"cards": " ".join(filter(None, trick.cards))}
    return _stated({"leader": trick.leader, **cards, "winner": trick.winner})


def _stated(data: dict[str, Any]) -> dict[str, Any]:
    return {name: _listed(value) for name, value in data.items() if value is not None and value != ()}


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value
