"""The passages of `spec/text/LANGUAGE`, said with one ruleset's figures."""

import re
from functools import cache
from typing import Any

from babel import Locale

from spades_ref.cards import CLUBS, JOKERS, Card, face
from spades_ref.errors import InputError, Place
from spades_ref.files.yaml_tree import load_shipped
from spades_ref.resources import SPEC, languages
from spades_ref.rulebook.document import NEW_LINE, Piece, Text, joined, number, typed
from spades_ref.ruleset_files.layer import stage_key
from spades_ref.ruleset_files.loading import is_shipped
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import OPTIONS
from spades_ref.rulesets.ruleset import Ruleset

TEXT = SPEC / "text"
_MARKUP = re.compile(r"\*\*(.+?)\*\*|\{([\w.]+)(?::(\w+))?\}")


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale.parse(code.replace("-", "_"))
        self.book, self.clauses, self.words = (
            load_shipped((TEXT / code / f"{name}.yaml").read_text("utf-8"))
            for name in ("book", "clauses", "words")
        )

    def count(self, value: int, noun: str) -> Text:
        """Return the number with its noun in the form that agrees with it."""
        forms = self.words["counts"][noun]
        form = forms.get(value) or forms.get(self.locale.plural_form(abs(value)), forms["other"])
        before, figure, after = form.partition("#")
        return (Piece(before), *(number(value) if figure else ()), Piece(after))

    def card(self, card: Card) -> Piece:
        return Piece(self.words["jokers"][card]) if card in JOKERS else Piece(face(card), "card")

    def offence(self, name: str, strong: bool = False) -> Text:
        """Return an offence's name: translated if it is a usual one, and otherwise as the table typed it."""
        if usual := self.words["offences"].get(name):
            return (Piece(usual["name"], "strong" if strong else "words"),)
        return typed(name.replace("_", " ").strip() or name, strong)

    def stage(self, name: str, strong: bool = False) -> Text:
        """Return a stage's name: translated if it is a usual one, and otherwise as the table typed it."""
        return typed(self.words["stages"].get(stage_key(name), name), strong)

    def name(self, rules: Ruleset) -> Text:
        """Return what a ruleset is called in this language."""
        shipped = is_shipped(rules) and self.words["rulesets"].get(rules.name)
        return typed(shipped or rules.translated(rules.name, self.code))

    def listing(self, texts: list[Text]) -> Text:
        return joined([joined(texts[:-1], self.words["comma"]), *texts[-1:]], self.words["and"])


@cache
def language(code: str) -> Language:
    for known in languages():
        if known.lower() == code.lower():
            return Language(known)
    cause = f"there is no text in that language. Choose from {', '.join(languages())}."
    raise InputError.at(Place(f"--lang {code[:40]}"), cause)


class Wording:
    def __init__(self, rules: Ruleset, language: Language) -> None:
        self.rules = rules
        self.language = language
        swaps = (language.words["table_words"].get(name, {}) for name in rules.words)
        self.own_words: dict[str, str] = {usual: own for each in swaps for usual, own in each.items()}
        # As options of a copy, the derived figures can be named in conditions as well as in braces.
        self._facts = rules.varied(_derived_figures(rules))
        if rules.offences:
            costs = [piece for name in rules.offences for piece in (NEW_LINE, *self.offence(name))]
            self._facts = self._facts.varied({"offence_costs": tuple(costs[1:])})

    def say(self, path: str, **figures: Any) -> Text:
        """Return a passage of `book.yaml`, by its dotted path."""
        passage = self.language.book
        for key in path.split("."):
            passage = passage[key]
        return self.render(passage, **figures)

    def clause(self, clause_id: str) -> Text:
        """Return the clause as a player is told it, or what holds when it is not in force."""
        texts = self.language.clauses
        return self.render(
            (texts if clauses()[clause_id].in_force(self.rules) else texts["absent"])[clause_id]
        )

    def offence(self, name: str) -> Text:
        """Return what an offence is, and what it costs."""
        penalty, usual = self.rules.penalty(name), self.language.words["offences"].get(name)
        figures = penalty._asdict()
        figures |= {"lost_tricks": figures.pop("tricks"), "lost_points": figures.pop("points")}
        costs = [self.render(cost, **figures) for cost in self.language.book["offence"]["costs"]]
        return self.say(
            "offence.told",
            offence=self.language.offence(name, strong=True),
            meaning=usual and (Piece(usual["meaning"]),),
            costs=self.language.listing([*filter(None, costs)]) or self.say("offence.no_cost"),
            **figures,
        )

    def written(self, text: str) -> Text:
        """Return the table's description or one of its notes, in this language if it was given so."""
        return typed(self.rules.translated(text, self.language.code))

    def render(self, passage: Any, **figures: Any) -> Text:
        text = self._render(passage, self._facts.varied(figures) if figures else self._facts)
        return tuple(map(self._in_own_words, text)) if self.own_words else text

    def _in_own_words(self, piece: Piece) -> Piece:
        """Return the piece with the table's words for the usual ones. What the table typed is left alone."""

        def swapped(word: re.Match[str]) -> str:
            own = self.own_words.get(word[0].lower())
            return word[0] if own is None else own.capitalize() if word[0].istitle() else own

        is_ours = piece.kind in ("words", "strong")
        return piece._replace(text=re.sub(r"\w+", swapped, piece.text)) if is_ours else piece

    def _render(self, passage: Any, facts: Ruleset) -> Text:
        """Return a passage as text.

        A list is said in turn. Of a map, the first entry whose condition holds is said, if any.
        """
        if isinstance(passage, list):
            return joined(self._render(part, facts) for part in passage)
        if isinstance(passage, dict):
            holding = (part for when, part in passage.items() if when == "otherwise" or facts.holds(when))
            return self._render(next(holding, []), facts)
        pieces: list[Piece] = []
        end = 0
        for match in _MARKUP.finditer(passage):
            pieces.append(Piece(passage[end : match.start()]))
            pieces += [Piece(match[1], "strong")] if match[1] else self._figure(match[2], match[3], facts)
            end = match.end()
        return tuple(piece for piece in (*pieces, Piece(passage[end:])) if piece.text)

    def _figure(self, name: str, noun: str | None, facts: Ruleset) -> Text:
        if name in self.language.words["terms"]:
            return self._render(self.language.words["terms"][name], facts)
        value = facts.figure(name)
        if isinstance(value, int):
            return self.language.count(value, noun) if noun else number(value)
        if name in OPTIONS and OPTIONS[name].choices:
            words = self.language.words
            return joined([(Piece(words["choices"][item]),) for item in value], words["or"])
        if value and isinstance(value[0], str):
            return self.language.listing([(self.language.card(card),) for card in value])
        return tuple(value)


def _derived_figures(rules: Ruleset) -> dict[str, Any]:
    """Return what passages may name besides the options. A clause's id is whether it is in force."""
    in_force = {clause.id: clause.in_force(rules) for clause in clauses().values()}
    overtrick, spares = rules["contract.overtrick_points"], rules["contract.overtrick_limit_spares"]
    trick_penalties = any(rules.penalty(name).tricks for name in rules.offences)
    used = rules.tricks * rules.players * (2 if in_force["draw"] else 1)
    clubs = rules.deck.sorted(rules.deck.of_suit(rules.deck.cards, CLUBS))
    least_contract = rules["bidding.team_min"] if in_force["contract-min"] else 0
    limits_overtricks = in_force["overtrick-limit"] or (in_force["big-bid"] and rules["big_bid.exact"])
    return in_force | {
        "says_board": "board" in rules.words,
        "says_wheels": "wheels" in rules.words,
        "bid_as_one": rules.partners and rules["bidding.form"] == "side",
        "lowest_club": tuple(clubs[:1]) if rules.deck_size == rules.tricks * rules.players else (),
        "boston_on_any_bid": rules.boston_bid <= least_contract and not limits_overtricks,
        "boston_bids_all": rules.boston_bid == rules.tricks,
        "partners": rules.partners,
        "side_size": rules.players // rules.sides,
        "left_over": rules.deck_size - used,
        "jokers": tuple(card for card in JOKERS if card in rules.deck.cards),
        "top_trump_count": len(rules["deck.top_trumps"]),
        "overtrick_size": abs(overtrick),
        "overtrick_effect": "gain" if overtrick > 0 else "loss" if overtrick else "none",
        "scored_alone": rules["contract.scored"] == "alone" and not rules.is_idle("contract.scored"),
        "has_stages": bool(rules.stages),
        "trick_penalties": trick_penalties,
        "all_may_fall_short": trick_penalties
        or ((rules["end.first_hand_min"] or 0) - 1) * rules.sides >= rules.tricks,
        "spares_big": "big_bid" in spares and in_force["big-bid"],
        "spares_blind": "blind_bid" in spares and in_force["blind-bid"],
    }


def clause_telling(option: str, one: Wording, other_value: Any) -> str | None:
    """Return the clause that would read differently if the option had the other value; None if none would."""
    other = Wording(one.rules.varied({option: other_value}), one.language)
    candidates = (OPTIONS[option].clause, *clauses())
    if (
        option == "deck.removed"
    ):  # it is the deal that shows an engine's deck, but the deck that tells a player
        candidates = ("deck",)
    return next((clause for clause in candidates if one.clause(clause) != other.clause(clause)), None)


def differences(one: Wording, other: Ruleset) -> dict[str | None, list[str]]:
    """Return the options that differ, by the clause that tells a player so.

    Under None are those with no effect.
    """
    found: dict[str | None, list[str]] = {}
    for option in one.rules.differences(other):
        idle = one.rules.is_idle(option)
        found.setdefault(None if idle else clause_telling(option, one, other[option]), []).append(option)
    return {clause: found[clause] for clause in (*clauses(), None) if clause in found}


def changed_clauses(one: Wording, base: Ruleset) -> list[str]:
    """Return the clauses that tell a player what differs from the base, less those that follow."""
    rules = one.rules
    changed = [clause for clause in differences(one, base) if clause]
    changed += [
        name for name, clause in clauses().items() if clause.in_force(rules) and not clause.in_force(base)
    ]
    if base["bidding.zero"] == "nil" and rules["bidding.zero"] != "nil":
        changed.append("nil-made")  # "nobody may bid 0" alone does not say what has gone
    return changed
