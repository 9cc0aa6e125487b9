"""From a file of records to episodes, a game each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from spades_conformance.audit.bids import GameSoFar
from spades_conformance.audit.hands import dealer_of, judge_hand
from spades_conformance.audit.notes import PART_HANDS, Episode, PlacedNotes, Where
from spades_conformance.audit.offences import Offences
from spades_conformance.audit.rules import RulesFor
from spades_conformance.audit.shape import misshapes
from spades_conformance.audit.totals import Totals
from spades_conformance.facts.turns import NextDealer
from spades_ref import InputError, Ruleset
from spades_ref.errors import Problem
from spades_ref.records import GameRecord
from spades_ref.records.reading import games_in
from spades_ref.records.source import Source
from spades_ref.rules import dealing

_LONG_GAME = 200  # hands
_LEAD_IN = 10  # hands, from which a part learns the scores and the bags


def game_episodes(source: Source, rules_for: RulesFor) -> Iterator[Episode | Problem]:
    for game in games_in(source, rules_for.default):
        if isinstance(game, Problem):
            yield game
            continue
        place = source.at(game.line("options" if game.options else "ruleset"))
        try:
            rules = rules_for.named(game.ruleset, game.options, place)
        except InputError as error:
            yield error.problems[0]
            continue
        if misshape := next(misshapes(rules, game), None):
            yield Problem(source.at(misshape[0]), misshape[1])
        else:
            yield _episode(rules, game, source.kind == "sheet")


def _episode(rules: Ruleset, game: GameRecord, is_sheet: bool) -> Episode:
    starts = range(0, len(game.hands), PART_HANDS) if len(game.hands) > _LONG_GAME else ()
    parts = [Episode(rules, PART_HANDS, partial(judge_game, _part(game, at), is_sheet)) for at in starts]
    return Episode(rules, len(game.hands), partial(judge_game, game, is_sheet), parts=parts)


def _part(game: GameRecord, start: int) -> GameRecord:
    """Return the hands from this place on as a record of their own, after a few that lead in to them."""
    end = start + PART_HANDS
    part = replace(game, hands=game.hands[max(start - _LEAD_IN, 0) : end])
    if start:
        part = replace(part, excerpt=True, start_scores=None, start_bags=None)
    if end < len(game.hands):
        part = replace(part, over=False, winner=None)
    return part


def _may_skip_a_dealer(rules: Ruleset) -> bool:
    """Return whether the deal moves on after a hand that is thrown in, which a sheet need not show."""
    return dealing.may_be_thrown_in(rules) and dealing.next_dealer(rules, 0, thrown_in=True) != 0


def judge_game(game: GameRecord, is_sheet: bool, notes: PlacedNotes) -> None:
    rules, name = notes.rules, f'game "{game.name[:60]}"' if game.name else ""
    notes.running = [] if is_sheet else None
    offences = Offences(notes)
    totals = Totals(notes, game, offences)
    first_hand: bool | None = None if game.excerpt else True
    last_dealer: int | None = None
    thrown_in: bool | None = True
    for number, hand in enumerate(game.hands, 1):
        notes.at = Where(hand.line(), name, number, style=game.style)
        if thrown_in is False:
            totals.judge_ending(over=False)
        dealer = dealer_of(rules, hand)
        if dealer is not None and last_dealer is not None and thrown_in is not None:
            notes.at = notes.at._replace(line=hand.line("dealer"))
            fact = NextDealer(last_dealer, thrown_in, dealer, hand.dealer is not None)
            if not (is_sheet and _may_skip_a_dealer(rules)) or fact.judge(rules).ok:
                notes.add(fact)
        first_violation = len(notes.violations)
        judged = judge_hand(notes, hand, GameSoFar(dealer, first_hand, totals.scores))
        scored_from = totals.enter(hand, offences.enter(hand, judged, first_violation))
        offences.price_revokes(scored_from)
        last_dealer, thrown_in = dealer, judged.thrown_in
        first_hand = first_hand if thrown_in else None if thrown_in is None and first_hand else False
    if game.hands:
        notes.at = notes.at._replace(line=game.line("winner" if game.winner is not None else "over"), trick=0)
        totals.judge_ending(True if game.winner is not None else game.over, game.winner)
