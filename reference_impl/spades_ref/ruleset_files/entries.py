"""The options that a ruleset's keys name, nested or dotted, and their values."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from spades_ref.errors import Problem
from spades_ref.files.yaml_tree import Node
from spades_ref.ruleset_files.hints import doubt_about_offence, group_hint, hint, is_slip, way_to_drop
from spades_ref.rulesets.options import OPTIONS, Option, is_option, is_penalty, option_name

GROUPS = (*dict.fromkeys(name.split(".")[0] for name in OPTIONS), "penalties")


@dataclass
class EntryReader:
    """Reads keys and values, and adds what is wrong or doubtful in them to its lists."""

    problems: list[Problem]
    warnings: list[Problem]
    fields: tuple[str, ...] = ()  # the keys that are allowed beside options
    as_flag: bool = False  # whether advice is worded as `--set` flags
    unread: set[str] = field(default_factory=set)  # options that were named, with an unusable value
    _offences: set[str] = field(default_factory=set)

    def options(self, key: Node, value: Node, within: str = "") -> Iterator[tuple[Option, Node, Node]]:
        """Yield each option that a key names or holds, with its own key and value."""
        typed = within + key.text
        name = option_name(typed)
        if is_option(name):
            self._check_offence(name, key)
            yield OPTIONS[name], key, value
        elif value.kind == "map" and value.items and not is_slip(name, self.fields):
            for inner_key, inner_value in value.pairs:
                yield from self.options(inner_key, inner_value, f"{typed}.")
        elif name in GROUPS or is_penalty(f"{name}.tricks"):
            self._group_with_no_options(name, value)
        else:
            advice = hint(name, _texts(value), self.fields, self.as_flag)
            self.problems.append(Problem(key.place, f'unknown option "{typed[:80]}".{advice}'))

    def values(self, option: Option, nodes: list[Node]) -> Iterator[Any]:
        """Yield the value that each node gives the option, but for those that cannot be used."""
        for node in nodes:
            problems = [*_item_problems(option, node)]
            try:
                if not problems:
                    yield option.read(_typed(option, node))
            except ValueError as error:
                problems.append(Problem(node.place, str(error)))
            if problems:
                self.problems += problems
                self.unread.add(option.name)

    def _group_with_no_options(self, group: str, value: Node) -> None:
        if value.is_null and not value.text and not self.as_flag:
            return  # a heading, whose options may have been made comments
        if (value.is_null or value.kind == "map") and not self.as_flag:
            cause = f'"{group}" holds no options here, and so changes nothing.{way_to_drop(group)}'
            self.warnings.append(Problem(value.place, cause))
        else:
            advice = group_hint(group, _texts(value), self.as_flag)
            self.problems.append(Problem(value.place, f'"{group}" takes no value itself.{advice}'))

    def _check_offence(self, name: str, key: Node) -> None:
        if is_penalty(name) and (offence := name.split(".")[1]) not in self._offences:
            self._offences.add(offence)
            if doubt := doubt_about_offence(offence):
                self.warnings.append(Problem(key.place, doubt))


def _item_problems(option: Option, node: Node) -> Iterator[Problem]:
    for item in node.items if option.type == "array" and node.kind == "list" else []:
        try:
            option.read_items(item.text)
        except ValueError as error:
            yield Problem(item.place, str(error))


def _typed(option: Option, node: Node) -> str | list[str]:
    if node.kind == "map" or any(item.kind != "text" for item in node.items):
        raise ValueError(f'"{option.name}" takes {option.takes}, not nested values.')
    if node.kind == "text" and not node.text and option.type != "array":
        raise ValueError(f'"{option.name}" has no value. It takes {option.takes}.')
    return _texts(node)


def _texts(node: Node) -> str | list[str]:
    return [item.text for item in node.items] if node.kind == "list" else node.text
