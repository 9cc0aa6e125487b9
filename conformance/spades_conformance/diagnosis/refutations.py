"""Values that were tried as house rules and dropped, so that fitting does not bring them back."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from spades_ref.rulesets.options import OPTIONS

_COUNTS = ("tricks", "cards", "bags", "hands")  # the units whose values are tried one by one


class Refutation(NamedTuple):
    values: dict[str, Any]
    is_of_any_number: bool  # the rule itself was refuted, whatever its number
    may_return: bool  # they are usual numbers, which a false value beside them may have felled

    def names(self, changes: Mapping[str, Any]) -> bool:
        """Return whether the changes bring back one of these very values."""
        return any(name in changes and changes[name] == value for name, value in self.values.items())

    def covers(self, changes: Mapping[str, Any]) -> bool:
        """Return whether they bring back one of these values, or one that fared no better than it did."""
        return self.names(changes) or any(map(self._was_the_best, self.values.keys() & changes.keys()))

    def _was_the_best(self, name: str) -> bool:
        value = self.values[name]
        is_tried_singly = isinstance(value, tuple) or (value is not None and OPTIONS[name].unit in _COUNTS)
        return is_tried_singly or (self.is_of_any_number and type(value) is int)
