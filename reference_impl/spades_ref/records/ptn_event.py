"""The rules that a PTN record from Trickster Cards names in its `Event` tag."""

import re
from typing import Any, NamedTuple

_JOKERS = {"deck.removed": ("2C", "2H")}
# Each phrase that was seen in a public record, with its options. "{0}" is the phrase's first number.
_PHRASES: dict[str, dict[str, Any]] = {
    r"joker-joker-deuce-deuce": _JOKERS | {"deck.top_trumps": ("BJ", "LJ", "2D", "2S")},
    r"joker-joker-deuce": _JOKERS | {"deck.top_trumps": ("BJ", "LJ", "2S")},
    r"joker-joker-ace": _JOKERS | {"deck.top_trumps": ("BJ", "LJ")},
    r"mirror": {"bidding.mode": "mirror"},
    r"whiz": {"bidding.mode": "whiz"},
    r"suicide": {"bidding.mode": "suicide"},
    r"to (\d+)/(-\d+)": {"end.target": "{0}", "end.floor": "{1}"},
    r"to (\d+)": {"end.target": "{0}"},
    r"-10x bid if set": {"contract.set": "minus_bid"},
    r"min bid (\d+)": {"bidding.team_min": "{0}"},
    r"1st hand bids itself": {"bidding.first_hand": "unbid"},
    r"10-for-200": {"big_bid.from": 10, "big_bid.made": 200},
    r"no nil": {"bidding.zero": "plain"},
    r"no bags": {"bags.limit": None},
    r"blind (\d+)\+ if losing by (\d+)": {"blind_bid.min": "{0}", "blind_bid.behind_by": "{1}"},
    r"lead \u2660 anytime": {"play.spade_lead": "any_time"},
    r"(?:nil )?pass (\d)|(\d)-card pass": {"nil.exchange": "{0}", "blind_nil.exchange": "{0}"},
    r"(?:team )?2v2|play|classic": {},
}
_EVENT = re.compile(r"trickster cards: (?:\w+ )?spades(?: - (.*))?")


class StatedRules(NamedTuple):
    ruleset: str | None
    options: dict[str, Any]
    unread: list[str]  # the phrases that are not known


def stated_rules(event: str) -> StatedRules:
    """Return the rules that the tag's value names, which are none unless Trickster Cards wrote it."""
    if not (match := _EVENT.fullmatch(event[:1000].lower())):
        return StatedRules(None, {}, [])
    options: dict[str, Any] = {}
    rest = match[1] or ""
    for phrase, meaning in _PHRASES.items():
        if found := re.search(rf"(?<![^\s,])(?:{phrase})(?![^\s,])", rest):
            figures = [*filter(None, found.groups())]
            options |= {
                name: value.format(*figures) if isinstance(value, str) else value
                for name, value in meaning.items()
            }
            rest = rest.replace(found[0], "", 1)
    return StatedRules("trickster", options, [part.strip() for part in rest.split(",") if part.strip()])
