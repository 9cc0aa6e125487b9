"""The parameters of steps: what text each matches, and the value that the text means."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple

from spades_conformance.scenarios.story import Offer, by_seat
from spades_conformance.scenarios.words import WORDS, Words
from spades_ref import parse_card
from spades_ref.rulesets.options import as_word

MAX_RUN = 200  # bids in one "1 to 13"

_INT = r"[-+]?\d{1,15}"
_QUOTED = r'["“«][\w -]{1,40}["”»]'
_COUNT = r"\d{1,4}"
_CARD = r"(?:\d\d?|[a-z])[a-z♣♦♥♠♧♢♡♤]"


class SeatName(NamedTuple):
    """A seat or a side as a step names it. Whether the table has it depends on the ruleset."""

    form: Literal["compass", "seat", "pair", "side"]
    number: int
    as_side: bool = False


class Parameter(NamedTuple):
    field: str  # of the `Step` that it fills
    pattern: str
    read: Callable[[str], Any]  # gives a SeatName wherever the value will have a seat or a side


@cache
def parameters(language: str) -> dict[str, Parameter]:
    words = WORDS[language]
    grammar = _Grammar(words)

    def listed(item: str) -> str:
        return f"{item}(?:{words.comma}{item})*"

    def spaced(item: str) -> str:
        return f"{item}(?:(?:{words.comma}| ){item})*"

    return {
        "word": Parameter("word", r"\S+", str),
        "value": Parameter("value", ".+", str),
        "int": Parameter("number", _INT, int),
        "seat": Parameter("seat", grammar.seat, grammar.read_seat),
        "side": Parameter("seat", grammar.side, grammar.read_side),
        "card": Parameter("card", _CARD, parse_card),
        "cards": Parameter("cards", f"{words.nothing}|{spaced(_CARD)}", grammar.read_cards),
        "numbers": Parameter(
            "takes", spaced(_COUNT), lambda text: by_seat(map(int, re.findall(_COUNT, text)))
        ),
        "broken": Parameter("flag", f"{words.broken}|{words.unbroken}", lambda text: text == words.broken),
        "keeps": Parameter("flag", f"{words.keeps}|{words.discards}", lambda text: text == words.keeps),
        "offence": Parameter("word", grammar.offence, grammar.read_offence),
        "offers": Parameter("offers", f"{words.nothing}|{listed(grammar.run)}", grammar.read_offers),
        "bid_list": Parameter("bids", listed(f"(?:{words.none}|{grammar.offer})"), grammar.read_bid_list),
        "bids": Parameter("bids", listed(words.bids.format(grammar.seat, grammar.offer)), grammar.read_bids),
        "takes": Parameter("takes", listed(words.takes.format(grammar.seat, _COUNT)), grammar.read_takes),
    }


class _Grammar:
    def __init__(self, words: Words) -> None:
        self.words = words
        north, east, south, west = words.compass
        self.pairs = (
            f"ns|{north}{words.pair}{south}|{south}{words.pair}{north}",
            f"ew|{east}{words.pair}{west}|{west}{words.pair}{east}",
        )
        self.seat = f"(?:{'|'.join(words.compass)}|{words.seat} {_COUNT})"
        self.side = f"(?:{'|'.join(self.pairs)}|{words.side} {_COUNT}|{self.seat})"
        self.amount = rf"(?:{words.nil}|{_INT}(?:\.\d{{1,6}})?)"
        self.offer = f"(?:{words.blind} )?{self.amount}(?: {words.blind})?"
        self.run = f"(?:{words.blind} )?{self.amount}(?: {words.to} {_COUNT})?(?: {words.blind})?"
        self.offence = "|".join([*words.offences.values(), f"{words.own_offence} {_QUOTED}"])

    def read_offence(self, text: str) -> str:
        for name, wording in self.words.offences.items():
            if re.fullmatch(wording, text):
                return name
        return as_word(re.findall(_QUOTED, text)[-1][1:-1])

    def read_seat(self, text: str) -> SeatName:
        if text in self.words.compass:
            return SeatName("compass", self.words.compass.index(text))
        return SeatName("seat", int(text.split()[-1]))

    def read_side(self, text: str) -> SeatName:
        for number, pair in enumerate(self.pairs):
            if re.fullmatch(pair, text):
                return SeatName("pair", number, True)
        if text.startswith(self.words.side):
            return SeatName("side", int(text.split()[-1]), True)
        return self.read_seat(text)._replace(as_side=True)

    def read_cards(self, text: str) -> tuple[str, ...]:
        if re.fullmatch(self.words.nothing, text):
            return ()
        return tuple(parse_card(card.upper()) for card in re.split(f"{self.words.comma}| ", text))

    def read_run(self, text: str) -> list[Offer]:
        blind = bool(re.search(self.words.blind, text))
        amounts = [0 if word == self.words.nil else float(word) for word in re.findall(self.amount, text)]
        first, last = amounts[0], amounts[-1]
        if len(amounts) == 1:
            return [Offer(first if first % 1 else int(first), blind)]
        if first % 1 or not first <= last < first + MAX_RUN:
            raise ValueError(f'"{text}" is not a rising run of at most {MAX_RUN} whole numbers.')
        return [Offer(tricks, blind) for tricks in range(int(first), int(last) + 1)]

    def read_offers(self, text: str) -> tuple[Offer, ...]:
        return tuple(offer for run in re.findall(self.run, text) for offer in self.read_run(run))

    def read_bid_list(self, text: str) -> tuple[tuple[int, Offer | None], ...]:
        items = re.findall(f"{self.words.none}|{self.offer}", text)
        return tuple(enumerate(None if item == self.words.none else self.read_run(item)[0] for item in items))

    def read_bids(self, text: str) -> tuple[tuple[SeatName, Offer], ...]:
        items = re.findall(self.words.bids.format(f"({self.seat})", f"({self.offer})"), text)
        return tuple((self.read_seat(seat), self.read_run(offer)[0]) for seat, offer in items)

    def read_takes(self, text: str) -> tuple[tuple[SeatName, int], ...]:
        items = re.findall(self.words.takes.format(f"({self.seat})", f"({_COUNT})"), text)
        return tuple((self.read_seat(seat), int(tricks)) for seat, tricks in items)
