"""Which ruleset a game is held to: the one on the command line, or else the one that its file names."""

from collections.abc import Mapping, Sequence
from typing import Any

from spades_ref import InputError, Ruleset, load_ruleset, shipped_rulesets
from spades_ref.errors import Place, did_you_mean
from spades_ref.ruleset_files.loading import with_settings
from spades_ref.rulesets.options import OPTIONS, as_word

MAX_RULESETS = 64


class RulesFor:
    """The rulesets that games are held to. Equal requests get the same object, by which games are grouped."""

    def __init__(
        self, default: Ruleset, is_given: bool = True, settings: Sequence[tuple[str, str]] = ()
    ) -> None:
        self.default, self.is_given = default, is_given
        self._settings = settings
        self._made = {repr(("classic", {})): self.default}
        self._shipped = shipped_rulesets()

    def named(self, name: str | None, options: Mapping[str, Any], place: Place) -> Ruleset:
        """Return the ruleset for a game that names this one with these options. Raises InputError."""
        if self.is_given:
            return self.default
        name = as_word(name or "classic").replace("_", "-")
        key = repr((name, dict(options)))
        if key not in self._made:
            if name not in self._shipped:
                hint = did_you_mean(name, self._shipped)
                raise InputError.at(
                    place, f'"{name[:40]}" is not a shipped ruleset.{hint} Name a file with --ruleset.'
                )
            if len(self._made) >= MAX_RULESETS:
                raise InputError.at(place, f"the games name more than the limit of {MAX_RULESETS} rulesets.")
            try:
                self._made[key] = with_settings(
                    with_settings(load_ruleset(name), options, "the record's"), self._settings
                )
            except InputError as error:
                raise InputError.at(place, error.problems[0].cause) from None
        return self._made[key]

    def told(self, options: Mapping[str, Any], place: Place) -> Ruleset:
        """Return the ruleset of a `rules` request, with the open points of the nearest shipped ruleset."""
        given = {key: tuple(value) if isinstance(value, list) else value for key, value in options.items()}

        def differences(name: str) -> dict[str, Any]:
            rules = load_ruleset(name)
            return {key: value for key, value in given.items() if key in OPTIONS and rules[key] != value}

        nearest = min(self._shipped, key=lambda name: len(differences(name)))
        return self.named(nearest, differences(nearest), place)
