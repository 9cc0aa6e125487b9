"""Whether many deals could have come from a fair shuffle. `docs/checking.md` gives the method."""

from collections import Counter
from collections.abc import Sequence
from math import comb, log, sqrt

from spades_ref import Card, Ruleset

_CHANCE = 1e-9  # at most, that one test fails a fair shuffle
_SEEDS = 2**31  # a seed may come twice, and an engine need have no more deals than there are seeds
_MISSED = 0.01  # at most, the chance of missing the bias that `bias_seen` names
_MOST_EXTRA = 8  # times as many deals as were asked for


class DealTally:
    """Counts the different deals, and how often each seat gets each card."""

    def __init__(self, rules: Ruleset) -> None:
        self.deals = 0
        self._rules, self._copies = rules, Counter(rules.deck.cards)
        self._different: set[int] = set()
        self._counts: list[Counter[Card]] = [Counter() for _ in range(rules.players)]
        self._judged = (0, self._excess())  # the deals and their excess, when they were last judged

    def add(self, hands: Sequence[Sequence[Card]]) -> bool:
        """Count a deal. Returns whether its hands are new, whichever seats hold them."""
        self.deals, known = self.deals + 1, len(self._different)
        self._different.add(hash(frozenset(tuple(sorted(cards)) for cards in hands)))
        for counts, cards in zip(self._counts, hands):
            counts.update(cards)
        return len(self._different) > known

    def judge(self) -> tuple[str, str] | None:
        """Return what was expected and what was seen, if chance cannot account for the deals so far."""
        rules, deals, excess = self._rules, self.deals, self._excess()
        (earlier, pattern), self._judged = self._judged, (deals, excess)
        alike = (
            rules.players * rules["deck.packs"] ** rules.tricks / comb(len(rules.deck.cards), rules.tricks)
        )
        repeats = deals**2 / 2 * (alike + 2 / _SEEDS)
        if deals - len(self._different) > repeats + _margin(repeats, 1):
            return "a different deal each time", f"only {len(self._different):,} different"
        seat, card = worst = max(excess, key=lambda cell: abs(excess[cell]))
        place = f"part {seat + 1} of the stock" if rules["deal.method"] == "draw" else rules.seat_name(seat)
        expected = f"each card to {place} {_share(rules):.1%} of the time"
        got = f"{card} {_share(rules) + excess[worst] / deals:.1%} of the time"
        if abs(excess[worst]) > _card_margin(rules, deals):
            return expected, got
        if self._goes_on(pattern, excess, deals - earlier):
            return expected, f"{got}; the bias of the first {earlier:,} deals came again in the rest"
        return None

    def wants_more(self, least: int) -> bool:
        """Return whether to deal on: up to `least` deals, and past that while the counts grow more uneven."""
        if not 0 < least <= self.deals < least * _MOST_EXTRA:
            return self.deals < max(least, 1)
        deviations = 1.5 * self.deals / least - 1  # this sets the effort, and has no part in a finding
        share, excess = _share(self._rules), self._excess()
        spread = sum(self._copies[card] * each**2 for (_, card), each in excess.items()) / len(excess)
        freedom = (len(self._copies) - 1) * (self._rules.players - 1)
        return spread > self.deals * share * (1 - share) * (1 + deviations * sqrt(2 / freedom))

    def _excess(self) -> dict[tuple[int, Card], float]:
        """Return, by seat and card, how much more often than its due the seat got each copy of the card."""
        due = self.deals * _share(self._rules)
        return {
            (seat, card): counts[card] / copies - due
            for seat, counts in enumerate(self._counts)
            for card, copies in self._copies.items()
        }

    def _goes_on(
        self, pattern: dict[tuple[int, Card], float], excess: dict[tuple[int, Card], float], fresh: int
    ) -> bool:
        """Return whether the `fresh` deals lean as the earlier ones did, by more than chance allows."""
        cards, seats = self._rules.deck.cards, range(self._rules.players)
        cells = [(seat, card) for seat in seats for card in cards]
        agreement = sum(pattern[cell] * (excess[cell] - pattern[cell]) for cell in cells)
        variance = self._rules.tricks * sum(pattern[cell] ** 2 for cell in cells) / (len(cards) - 1)
        most = sum(max(0, *(pattern[seat, card] for seat in seats)) for card in cards)
        return agreement > _margin(fresh * variance, most)


def bias_seen(rules: Ruleset, deals: int) -> str:
    """Return a sentence that says what size of bias this many deals would have shown."""
    bias = _card_margin(rules, deals) / deals + sqrt(-log(_MISSED) / (2 * deals))
    return (
        f"The shuffle was judged on {deals:,} deals. A card that goes to one seat {_share(rules) + bias:.0%} "
        f"of the time, in place of {_share(rules):.0%}, would show in {1 - _MISSED:.0%} of such runs."
    )


def _share(rules: Ruleset) -> float:
    return rules.tricks / len(rules.deck.cards)


def _card_margin(rules: Ruleset, deals: int) -> float:
    variance = deals * _share(rules) * (1 - _share(rules))
    return _margin(variance, 1, tests=2 * rules.players * len(rules.deck.cards))


def _margin(variance: float, most: float, tests: int = 1) -> float:
    """Return how far over its mean a sum may be, by Bernstein's bound, if no term is `most` over its own."""
    surprise = log(tests / _CHANCE)
    skew = most * surprise / 3
    return skew + sqrt(skew**2 + 2 * variance * surprise)
