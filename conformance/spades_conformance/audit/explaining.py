"""From a sample of a file's games: what it does on the open points, and which house rules it may follow."""

from collections.abc import Iterator, Sequence
from functools import cache

from spades_conformance.audit.notes import Episode
from spades_conformance.audit.tally import Tally
from spades_conformance.diagnosis.candidates import Changes
from spades_conformance.diagnosis.decide import decide
from spades_conformance.diagnosis.evidence import Evidence, cost
from spades_conformance.diagnosis.fitting import fit, simplified
from spades_conformance.facts.base import Fact
from spades_conformance.facts.endings import Ended
from spades_ref import Ruleset, load_ruleset, shipped_rulesets
from spades_ref.ruleset_files.clashes import clashes
from spades_ref.rulesets.options import OPTIONS

_DECK = ("deck.top_trumps", "deck.removed")
_ROUND_NUMBERS = (500, 250, 100, 50, 10)
_DEMANDS = ("bidding.team_min", "bidding.total_min", "end.first_hand_min")  # these apply more as they rise
# Options and values that few tables have. Between them they fit almost any one slip.
_RARE = {
    *("deal.redeal=one_spade", "deal.redeal=no_honours", "deal.after_redeal", "deal.kitty"),
    *("play.first_lead=all_lowest_clubs", "play.first_trick_breaks"),
    *("contract.scored", "big_bid.bonus", "big_bid.exact", "boston.points", "boston.scored"),
    *("blind_bid.max", "blind_bid.form", "blind_bid.unseen_by", "blind_nil.per_side"),
    *("nil.lost", "nil.both_lost", "nil.failure"),
    *("nil.exchange_order", "nil.exchange_optional", "nil.exchange_both"),
    *("end.first_hand_min", "end.minutes", "end.min_hands"),
}


def _errors(rules: Ruleset, sample: Sequence[Episode]) -> int:
    return sum(len(episode.under(rules).violations) for episode in sample)


def best_reading(asked: Ruleset, sample: Sequence[Episode]) -> Ruleset:
    """The ruleset with the permitted choices that leave least wrong."""
    rules, least = asked, _errors(asked, sample)
    for name, values in asked.open.items():
        for value in values[1:] if least else ():
            other = rules.varied({name: value})
            if (errors := _errors(other, sample)) < least:
                rules, least = other, errors
    return rules


def house_rules(rules: Ruleset, sample: Sequence[Episode], is_by_hand: bool) -> list[Changes]:
    """Return those that the sample bears out, each with the options that make it up.

    In a record that was kept by hand, what only one hand shows is a slip.
    """
    if not _errors(rules, sample):
        return []
    decks = [{}, *_other_decks(rules, sample)]
    errors = [_errors(rules.varied(changes), sample) for changes in decks]
    deck, *as_good = [changes for changes, count in zip(decks, errors) if count == min(errors)]
    if deck and as_good:
        return []  # the record does not tell these decks apart
    base = rules.varied(deck)
    facts = [fact for episode in sample for fact in episode.under(base, thorough=True).facts]
    # A record has no engine to probe, so the last scores of a game stand in for its limits.
    last = [fact.past.scores for fact in facts if isinstance(fact, Ended) and fact.over and fact.past.scores]
    hints = [{"end.target": min(map(max, last))}] if last and min(map(max, last)) > 0 else []
    known = Evidence(facts)
    fitted = _plainest(simplified(fit(base, known, hints=hints), base, known), base, facts)
    decided = decide(base, fitted, known, None).rules
    groups: dict[str, Changes] = {"deck": deck} if deck else {}
    for name, value in decided.differences(base).items():
        groups.setdefault("deck" if name in _DECK else OPTIONS[name].clause, {})[name] = value
    found = list(groups.values())
    # A record's later figures follow from its earlier ones, so it is read again under what was found.
    while found:
        tally = Tally(rules, found)
        for episode in sample:
            tally.add(episode, thorough=False)
        dropped = tally.refuted or {
            place for place in range(len(found)) if _is_one_slip(tally, place, is_by_hand)
        }
        if not dropped:
            break
        found = [changes for place, changes in enumerate(found) if place not in dropped]
    return found


def _is_one_slip(tally: Tally, place: int, is_by_hand: bool) -> bool:
    """Return whether only one hand bears the house rule out, and it is rare or a person kept the score."""
    settings = [
        (name, f"{name}={item}")
        for name, value in tally.house_rules[place].items()
        for item in (value if isinstance(value, tuple) else [value])
    ]
    return tally.hands_explained[place] < 2 and (is_by_hand or not all(map(_RARE.isdisjoint, settings)))


@cache
def _shipped() -> list[Ruleset]:
    return [load_ruleset(name) for name in shipped_rulesets()]


def _other_decks(rules: Ruleset, sample: Sequence[Episode]) -> Iterator[Changes]:
    """A hand with a card from outside the deck gives no facts to fit, so the shipped decks are tried."""
    if any(
        "deck" in found.judgment.involved for episode in sample for found in episode.under(rules).violations
    ):
        for values in dict.fromkeys(tuple(other[name] for name in _DECK) for other in _shipped()):
            changes = {name: value for name, value in zip(_DECK, values) if rules[name] != value}
            if rules.varied(changes).tricks == rules.tricks:
                yield changes


def _plainest(fitted: Ruleset, base: Ruleset, facts: list[Fact]) -> Ruleset:
    """Return the rules with each number at the likeliest of the values that fit as well."""
    for name, value in fitted.differences(base).items():
        if type(value) is int and (values := _likelier(name, value, base)):
            others, least = (fitted.varied({name: each}) for each in values), cost(fitted, facts)
            fitted = next(
                (each for each in others if not clashes(each) and cost(each, facts) <= least), fitted
            )
    return fitted


def _likelier(name: str, value: int, base: Ruleset) -> Sequence[int]:
    """Return the values to prefer, best first: rounder totals, or those at which a new rule applies less.

    A game that ends at 1,013 was more likely played to 1,000, and a record shows no bid that was refused.
    """
    option = OPTIONS[name]
    if option.unit == "total":
        return [int(value / unit) * unit for unit in _ROUND_NUMBERS if abs(value) >= unit]
    if option.unit != "tricks" or base[name] is not None:
        return []
    return range(option.minimum, value) if name in _DEMANDS else range(base.tricks, value, -1)
