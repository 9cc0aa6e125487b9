"""PTN, Trickster Cards' extension of the bridge format PBN. Each of its records is one hand of four seats."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from spades_ref.cards import Card, parse_card
from spades_ref.errors import InputError, Place, Problem
from spades_ref.files.text import plain
from spades_ref.records import words
from spades_ref.records.model import GameRecord, HandRecord, PassRecord, TrickRecord
from spades_ref.records.ptn_event import stated_rules
from spades_ref.records.source import Source
from spades_ref.records.words import quoted

T = TypeVar("T")

MAX_SECTION_LINES = 108
_SEATS = 4
_READ = ("event", "gamecode", "dealer", "deal", "auction", "play")
_PASSED = "cardspassed"  # a record has one for each seat that passes
_MOST_UNREAD = 20
_TAG_NAME = re.compile(r"\[\s*(\w*)")
_TAG = re.compile(r'\[\s*\w+\s*"(.*)"\s*\]')
_JOKERS = {"H": "BJ", "L": "LJ"}


@dataclass
class _Tag:
    place: Place
    text: str
    rows: list[tuple[Place, str]] = field(default_factory=list)

    @property
    def value(self) -> str:
        match = _TAG.fullmatch(self.text)
        if not match:
            raise InputError.at(self.place, 'the tag is cut short, or is not written as [Name "value"].')
        return match[1].strip()


def read_ptn(source: Source) -> Iterator[GameRecord | Problem]:
    found = False
    for start, tags in _records(source):
        found = True
        try:
            yield _game(source, start, tags)
        except InputError as error:
            yield error.problems[0]
    if not found:
        yield Problem(source.at(1), 'the file has no PTN tag, such as [Deal "..."].')


def _records(source: Source) -> Iterator[tuple[Place, dict[str, _Tag]]]:
    """Yield the tags that are read, and the last one, of each record.

    `Event` or a repeated tag starts one.
    """
    start: Place | None = None
    tags: dict[str, _Tag] = {}
    for number, line in source.lines:
        text = plain(line).strip()
        if name := _TAG_NAME.match(text):
            key = name[1].lower()
            if start and (key == "event" or (key in _READ and key in tags)):
                yield start, tags
                start, tags = None, {}
            start = start or source.at(number)
            end = text.rfind("]")
            comment = end > 0 and text[end + 1 :].lstrip().startswith("%")
            tags["last"] = _Tag(source.at(number), text[: end + 1] if comment else text)
            if key in _READ:
                tags[key] = tags["last"]
            elif key == _PASSED and len(tags) < MAX_SECTION_LINES:
                tags[f"{key} {number}"] = tags["last"]
        elif tags and (row := text.partition("%")[0].strip()) and len(tags["last"].rows) <= MAX_SECTION_LINES:
            tags["last"].rows.append((source.at(number), row))
    if start:
        yield start, tags


def _game(source: Source, start: Place, tags: dict[str, _Tag]) -> GameRecord:
    _ = tags["last"].value  # whichever tag it is, a cut shows there
    if "gamecode" in tags and tags["gamecode"].value.lower() != "spades":
        raise InputError.at(
            tags["gamecode"].place, f"the game is {quoted(tags['gamecode'].value)}, not Spades."
        )
    if tags.keys().isdisjoint(("deal", "auction", "play")):
        raise InputError.at(start, "the record has no Deal, Auction or Play.")
    names = {"dealer": "dealer", "deal": "deal", "bids": "auction", "plays": "play"}
    hand = HandRecord(
        lines={"": start.line} | {name: tags[tag].place.line for name, tag in names.items() if tag in tags}
    )
    if "dealer" in tags:
        hand.dealer = _seat(tags["dealer"], tags["dealer"].value)
    if "deal" in tags:
        hand.deal = _deal(tags["deal"])
    if "auction" in tags:
        _read_auction(tags["auction"], hand)
    if "play" in tags:
        hand.plays = _plays(tags["play"])
    passes = [tag for key, tag in tags.items() if key.startswith(_PASSED)]
    hand.passes = tuple(map(_pass, passes))
    if passes:
        hand.lines = {**hand.lines, "passes": passes[0].place.line}
    is_whole = "event" in tags and _TAG.fullmatch(tags["event"].text)
    ruleset, options, unread = stated_rules(tags["event"].value if is_whole else "")
    if unread and len(source.unread) < _MOST_UNREAD:
        cause = f"the Event tag names rules that are not read: {quoted(', '.join(unread))}."
        source.unread.append(Problem(start, cause))
    # The tag does not always name the exchange, so where it names the rules the cards passed speak for it.
    if ruleset and hand.passes:
        options.setdefault("blind_nil.exchange" if hand.blind else "nil.exchange", len(hand.passes[0].cards))
    return GameRecord((hand,), ruleset=ruleset, options=options, excerpt=True, lines={"": start.line})


def _pass(tag: _Tag) -> PassRecord:
    """Return a pass, which is written as the giver, the taker and the cards: "N:S:SAHK"."""
    giver, taker, cards = [*tag.value.upper().replace("10", "T").split(":"), "", ""][:3]
    if (_seat(tag, giver) - _seat(tag, taker)) % _SEATS != _SEATS // 2:
        raise InputError.at(tag.place, "the cards are passed to a seat that is not the giver's partner.")
    return PassRecord(
        _seat(tag, giver), tuple(_card(tag.place, card) for card in re.findall(r"\S\S?", cards[:60]))
    )


def _seat(tag: _Tag, text: str) -> int:
    seat = words.SEATS.get(text.strip().lower())
    if seat is None:
        raise InputError.at(tag.place, f"expected a seat (N, E, S or W), not {quoted(text)}.")
    return seat


def _by_seat(clockwise: list[T], first: int) -> tuple[T, ...]:
    return tuple(clockwise[(seat - first) % _SEATS] for seat in range(_SEATS))


def _deal(tag: _Tag) -> tuple[tuple[Card, ...] | None, ...]:
    first, _, rest = tag.value.partition(":")
    seat, hands = _seat(tag, first), rest.upper().split()
    if len(hands) != _SEATS:
        raise InputError.at(tag.place, f'the deal has {len(hands)} hands, not four; "-" is an unknown one.')
    return _by_seat([None if hand == "-" else _holding(tag.place, hand) for hand in hands], seat)


def _holding(place: Place, hand: str) -> tuple[Card, ...]:
    suits = hand.replace("10", "T").split(".")
    if len(suits) not in (4, 5) or len(hand) > 120:
        cause = "a hand is spades, hearts, diamonds, clubs and any jokers, with dots between them"
        raise InputError.at(place, f"{cause}, not {quoted(hand)}.")
    return tuple(_card(place, suit + rank) for suit, ranks in zip("SHDCJ", suits) for rank in ranks)


def _card(place: Place, text: str) -> Card:
    if text[0] == "J" and text[1:] in _JOKERS:
        return _JOKERS[text[1:]]
    try:
        card = parse_card(text[1:] + text[0])
    except ValueError:
        card = ""
    if not card or text[0] == "J":
        raise InputError.at(
            place, f"unknown card {quoted(text)}. PTN has the suit first, as in SA, DT or JH."
        )
    return card


def _rows(tag: _Tag) -> list[tuple[Place, str]]:
    if len(tag.rows) > MAX_SECTION_LINES:
        raise InputError.at(tag.place, f"the section is over the limit of {MAX_SECTION_LINES} lines.")
    return [(place, row) for place, row in tag.rows if row != "*"]  # PBN ends an unfinished section so


def _read_auction(tag: _Tag, hand: HandRecord) -> None:
    first = _seat(tag, tag.value)
    calls: list[tuple[int, bool] | None] = []
    for place, row in _rows(tag):
        for word in re.findall(r"(?i)(?:blind\s*)?\S+", row):
            call = words.bid(word)
            if call is None and word != "-":
                raise InputError.at(place, f'expected a bid, such as 4 or Nil, or "-", not {quoted(word)}.')
            calls.append(call)
            if len(calls) > _SEATS:
                raise InputError.at(place, "the auction has more than four bids.")
    if any(calls):
        by_seat = _by_seat(calls + [None] * (_SEATS - len(calls)), first)
        hand.first_bidder = first
        hand.bids = tuple(call[0] if call else None for call in by_seat)
        hand.blind = tuple(seat for seat, call in enumerate(by_seat) if call and call[1])


def _plays(tag: _Tag) -> tuple[TrickRecord, ...]:
    """Return the tricks. Columns are fixed seats, clockwise from the first leader, whoever leads later."""
    first = _seat(tag, tag.value)
    tricks: list[TrickRecord] = []
    for place, row in _rows(tag):
        columns = row.upper().split()
        if len(columns) != _SEATS:
            raise InputError.at(
                place, f'the trick has {len(columns)} cards, not four; "-" is one not yet played.'
            )
        cards = [None if card == "-" else _card(place, card) for card in columns]
        if any(cards):
            tricks.append(
                TrickRecord(_by_seat(cards, first), None if tricks else first, None, True, place.line)
            )
    return tuple(tricks)
