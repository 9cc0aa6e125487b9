"""Feature files read into cases."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path

from spades_conformance.scenarios.document import Scenario, Sentence, scenarios_in
from spades_conformance.scenarios.hints import why_unreadable
from spades_conformance.scenarios.phrases import ParsedStep, match, read
from spades_conformance.scenarios.seating import seating_fault
from spades_conformance.scenarios.shorthand import Unclear, written_out
from spades_conformance.scenarios.story import Case, Step, Story, stated_rules
from spades_conformance.scenarios.tables import table_steps, takes_a_table
from spades_conformance.scenarios.vocabulary import THEN_KINDS
from spades_conformance.scenarios.wordings import meanings
from spades_ref import Ruleset, load_ruleset, shipped_rulesets
from spades_ref.errors import InputError, Place, Problem, did_you_mean
from spades_ref.files.text import read_text
from spades_ref.resources import FEATURES
from spades_ref.rulesets.clauses import clauses
from spades_ref.rulesets.options import as_word

MAX_BYTES = 1024 * 1024
MAX_PROBLEMS = 20  # reported for one file
ID_TAG = "case-"
SKIP_TAG = "skip"
_NEAR_MISS = 0.87  # one letter wrong, in a tag of eight or more


def shipped_cases() -> list[Case]:
    """Return the suite's cases. Each one's home is the ruleset that it states, or Classic."""
    return list(_shipped())


@cache
def _shipped() -> tuple[Case, ...]:
    classic = load_ruleset()
    return tuple(
        case
        for path in sorted(FEATURES.glob("*.feature"))
        for case in parse_cases(path.read_text("utf-8"), f"features/{path.name}", classic, shipped=True)
    )


def read_cases(
    paths: Iterable[str | os.PathLike[str]],
    default: Ruleset,
    is_wanted: Callable[[list[str]], bool] | None = None,
) -> list[Case]:
    """Return a user's cases, from files and folders. Raises InputError with the problems of them all.

    `is_wanted` chooses scenarios by their tags. One that is tagged @skip has no story.
    """
    cases: list[Case] = []
    problems: list[Problem] = []
    for path in feature_files(paths):
        try:
            cases += parse_cases(read_text(path, MAX_BYTES), str(path), default, is_wanted=is_wanted)
        except InputError as error:
            problems += error.problems
    if problems := problems or list(repeated_ids(cases)):
        raise InputError(*problems)
    return cases


def feature_files(paths: Iterable[str | os.PathLike[str]]) -> list[Path]:
    """Return the files named, and those in or under the folders named, each once."""
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        found = [path]
        if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it takes a name of any length
            # A name that starts with a dot is an editor's or a file system's copy.
            features = (file for file in path.rglob("[!.]*") if file.suffix.lower() == ".feature")
            found = sorted(file for file in features if not file.is_dir())
            if not found:
                raise InputError.at(
                    Place(str(path)), "the folder has no .feature file, and so tests nothing."
                )
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def parse_cases(
    text: str,
    file: str,
    default: Ruleset,
    shipped: bool = False,
    is_wanted: Callable[[list[str]], bool] | None = None,
) -> list[Case]:
    """Return the cases in the text of one file. Raises InputError."""
    cases = []
    problems: dict[int, Problem] = {}  # one to a line, however many rows share it
    for scenario in scenarios_in(text, file):
        try:
            if not shipped:
                refuse_near_misses(scenario)
            if is_wanted and not is_wanted([f"@{tag}" for tag in scenario.tags]):
                continue
            if SKIP_TAG in scenario.tags:
                cases.append(Case(case_id(scenario), (), scenario.name, (), scenario.place, shipped=False))
                continue
            case = case_of(scenario, default, shipped)
            _require_outcome(case)
            cases.append(case)
        except InputError as error:
            for problem in error.problems:
                problems.setdefault(problem.place.line, problem)
        if len(problems) >= MAX_PROBLEMS:
            break
    if found := sorted(problems.values()) or list(repeated_ids(cases)):
        raise InputError(*found[:MAX_PROBLEMS])
    return cases


def case_of(scenario: Scenario, default: Ruleset, shipped: bool = False) -> Case:
    """Return the case that a scenario states. Raises InputError."""
    parsed_steps = _parsed_steps(scenario)
    story = tuple(parsed.step._replace(line=sentence.line) for sentence, parsed in parsed_steps)
    home = _home(story, default, scenario.place.file)
    for sentence, parsed in parsed_steps:
        if cause := seating_fault(parsed, home):
            raise InputError(_problem(scenario, sentence, cause))
    try:
        story = story if shipped else written_out(story, home)
    except Unclear as error:
        raise InputError(_problem(scenario, Sentence("", False, error.line), str(error))) from None
    return Case(
        id=case_id(scenario),
        story=story,
        name=scenario.name,
        clauses=tuple(tag for tag in scenario.tags if tag in clauses()),
        place=scenario.place,
        home=home,
        shipped=shipped,
        tags=scenario.tags,
    )


def _parsed_steps(scenario: Scenario) -> list[tuple[Sentence, ParsedStep]]:
    parsed_steps: list[tuple[Sentence, ParsedStep]] = []
    problems: list[Problem] = []
    for sentence in scenario.sentences:
        try:
            steps = [
                read(*each, scenario.language) for each in _in_the_vocabulary(sentence, scenario.language)
            ]
        except ValueError as error:
            problems.append(_problem(scenario, sentence, str(error)))
            if len(problems) >= MAX_PROBLEMS:
                break
            continue
        # "Given a new game" only says where a scenario starts.
        is_first = all(each.step.kind in ("ruleset", "house_rule") for _, each in parsed_steps)
        is_idle = is_first and not match(sentence.text, sentence.is_then, scenario.language)
        parsed_steps += [(sentence, each) for each in steps if not (is_idle and each.step.kind == "new_game")]
    if problems:
        raise InputError(*problems)
    return parsed_steps


def is_our_step(sentence: Sentence, language: str) -> bool:
    """Return whether the sentence has a meaning, or several, in the vocabulary."""
    return takes_a_table(sentence.text) if sentence.table else bool(meanings(*sentence[:2], language))


def _in_the_vocabulary(sentence: Sentence, language: str) -> Iterator[tuple[str, bool]]:
    """Yield the text of each step that a sentence means, with whether it is an outcome. Raises ValueError."""
    if sentence.has_doc_string or (sentence.table and not takes_a_table(sentence.text)):
        raise ValueError(
            'this step takes no table or doc string. Is "Examples:" missing? '
            'A table may follow "these hands are played:" or "the scores are:".'
        )
    for text, is_then in table_steps(sentence.table, sentence.is_then) if sentence.table else [sentence[:2]]:
        found = meanings(text, is_then, language)
        if len(found) != 1:
            raise ValueError(why_unreadable(text, is_then, language))
        yield from ((step, is_then) for step in found[0])


def refuse_near_misses(scenario: Scenario) -> None:
    """Raise InputError for a tag that was most likely meant for a clause's, as it would select nothing."""
    for tag in scenario.tags:
        spelt = as_word(tag).replace("_", "-")
        near = [spelt] if spelt in clauses() else get_close_matches(spelt[:80], clauses(), 1, _NEAR_MISS)
        near = near if len(spelt) > len("deals") or spelt in clauses() else []  # a short word is its own
        if near and tag not in clauses():
            cause = f'no clause is called "{tag[:80]}". Write "@{near[0]}", or a tag that is less like it.'
            raise InputError.at(scenario.place, cause)


def _problem(scenario: Scenario, sentence: Sentence, cause: str) -> Problem:
    row = f" (With the row on line {scenario.place.line}.)" if scenario.row else ""
    return Problem(Place(scenario.place.file, sentence.line), cause + row)


def _require_outcome(case: Case) -> None:
    if not any(step.kind in THEN_KINDS for step in case.story):
        raise InputError.at(case.place, "the scenario has no Then step, and so tests nothing.")
    if case.story[-1].kind not in THEN_KINDS:
        place = Place(case.place.file, case.story[-1].line)
        raise InputError.at(place, "no Then step follows this one, and so it tests nothing.")


def _home(story: Story, default: Ruleset, file: str) -> Ruleset:
    stated = [step for step in story if step.kind in ("ruleset", "house_rule")]
    for step in stated:
        if step.kind == "ruleset" and as_word(step.word).replace("_", "-") not in _ruleset_names():
            hint = did_you_mean(step.word, _ruleset_names()) or " Give a file of your own to --ruleset."
            cause = f'"{step.word[:80]}" is not a shipped ruleset.{hint}'
            raise InputError.at(Place(file, step.line), cause)
    try:
        return _stated_rules(tuple(step._replace(line=0) for step in stated), default)
    except InputError as error:
        raise InputError(
            *[Problem(Place(file, _line_of(problem, stated)), problem.cause) for problem in error.problems]
        ) from None


_ruleset_names = cache(shipped_rulesets)
_stated_rules = lru_cache(maxsize=1024)(stated_rules)  # so that equal homes are one object


def _line_of(problem: Problem, stated: Sequence[Step]) -> int:
    """Return the line of the house rule that the problem is about."""
    return next((step for step in reversed(stated) if step.word in str(problem)), stated[-1]).line


def case_id(scenario: Scenario) -> str:
    named = [tag.removeprefix(ID_TAG) for tag in scenario.tags if tag.startswith(ID_TAG)]
    parts = named[-1:] or [Path(scenario.place.file).stem, scenario.title]
    return ".".join(
        filter(None, (re.sub(r"[^\w.-]+", "-", part.lower()).strip("-") for part in (*parts, scenario.row)))
    )


def repeated_ids(cases: Iterable[Case]) -> Iterator[Problem]:
    first: dict[str, Case] = {}
    for case in cases:
        if (earlier := first.setdefault(case.id, case)) is not case:
            advice = f"Give each scenario its own @{ID_TAG} tag, and each row its own `case` cell."
            yield Problem(
                case.place, f'the id "{case.id[:120]}" is already used at {earlier.place}. {advice}'
            )
