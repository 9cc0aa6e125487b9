"""A fault or house rule before it has a scenario."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from spades_conformance.diagnosis.faults import Fault
from spades_conformance.referee.history import Violation
from spades_ref import Ruleset


class Suspect(NamedTuple):
    """A fault or house rule that a scenario is wanted for."""

    clause: str
    violations: Sequence[Violation]
    rules: Ruleset  # that it is wrong under
    shows_in: Callable[[Violation], bool]


class Candidate(NamedTuple):
    """A cause that has no scenario yet."""

    suspect: Suspect
    condition: str
    fault: Fault | None = None  # unless its facts are not as the engine showed them
    house_rule: Mapping[str, Any] | None = None
    also_changes: tuple[str, ...] = ()
    inspected: Fault | None = None  # where `condition` is that of the inspections in which it was seen
