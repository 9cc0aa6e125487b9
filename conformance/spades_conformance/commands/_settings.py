"""A command whose options may also come from the project's settings. The command line wins."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from spades_conformance.commands._engine import ENGINE_FOLDER
from spades_conformance.commands._reports import CommandWithReports, given
from spades_conformance.common.shell import split_command

if TYPE_CHECKING:
    from spades_conformance.commands._project import Setting

_ENGINES = ("words", "engine", "url", "python")
_PATHS = ("features", "known-failures", "save", "trace")
# These are for one run. Set for good, some would keep every run green.
_COMMAND_LINE_ONLY = ("write-known-failures", "no-settings", "only", "shard", "help")


class CommandWithSettings(CommandWithReports):
    def takes(self, setting: str) -> bool:
        return True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        help = "Ignore spadespec.toml and [tool.spadespec], here and in the folders above."
        self.params.append(click.Option(["--no-settings"], is_flag=True, expose_value=False, help=help))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = given(self.make_parser(ctx).parse_args(list(args))[0])
        if ctx.resilient_parsing or "help" in typed:
            return super().parse_args(ctx, args)
        if "--" in args and not "".join(args[args.index("--") + 1 :][:1]).strip():
            raise click.UsageError("no adapter command follows --. Is a variable empty?", ctx)
        if "no_settings" not in typed:
            overruled = () if typed.keys().isdisjoint(_ENGINES) else _ENGINES
            folder, values = self._read(ctx)
            ctx.default_map = {name: value for name, value in values.items() if name not in overruled}
            if not ctx.default_map.keys().isdisjoint(_ENGINES):
                ctx.meta[ENGINE_FOLDER] = folder
        return super().parse_args(ctx, args)

    def defaults(self, typed: Mapping[str, Any]) -> dict[str, Any]:
        from spades_conformance.commands._project import find_settings

        params, values = self._params(), {}
        with suppress(ValueError):
            folder, settings = (Path(), []) if "no_settings" in typed else find_settings()
            for setting in (each for each in settings if each.name in params):
                with suppress(ValueError):
                    values[str(params[setting.name].name)] = _as_typed(setting, params[setting.name], folder)
        return values

    def _params(self) -> dict[str, click.Parameter]:
        """Return the parameters by the names that they have as settings."""
        return {"command" if param.name == "words" else param.opts[0][2:]: param for param in self.params}

    def _read(self, ctx: click.Context) -> tuple[Path, dict[str, Any]]:
        """Return the folder of the project's settings, and their values by parameter."""
        from spades_conformance.commands._project import find_settings
        from spades_ref.errors import InputError, Problem, did_you_mean

        params = self._params()
        values: dict[str, Any] = {}
        problems = []
        folder, settings = find_settings()
        for setting in (each for each in settings if self.takes(each.name)):
            try:
                if setting.name in _COMMAND_LINE_ONLY:
                    raise ValueError("it can be given only on the command line.")
                if setting.name not in params:
                    raise ValueError(f"there is no such setting.{did_you_mean(setting.name, params)}")
                param = params[setting.name]
                if param.name in _ENGINES and not values.keys().isdisjoint(_ENGINES):
                    raise ValueError("give only one of command, engine, url and class.")
                values[str(param.name)] = _as_typed(setting, param, folder)
                param.process_value(ctx, values[str(param.name)])
            except (ValueError, click.BadParameter) as error:
                problems.append(Problem(setting.place, f'"{setting.name[:80]}": {error}'))
        if problems:
            raise InputError(*problems)
        return folder, values


class CommandWithEngine(CommandWithSettings):
    """A command that takes only the engine from the settings."""

    def takes(self, setting: str) -> bool:
        return setting in ("command", "engine", "url", "class", "timeout")


def _as_typed(setting: "Setting", param: click.Parameter, folder: Path) -> str | list[str]:
    """Return the value as a command line would give it, so that the option's own checks apply."""
    from spades_conformance.commands._project import flattened
    from spades_ref.ruleset_files.layer import read_settings
    from spades_ref.rulesets.options import spell

    value = setting.value
    if setting.name == "set" and isinstance(value, dict):
        value = [f"{name}={spell(option)}" for name, option in flattened(_plain(value))]
    if setting.name == "command" and isinstance(value, str):
        value = split_command(value)
    several = param.multiple or param.nargs < 0
    items = value if several and isinstance(value, list) else [value]
    if not all(isinstance(item, str | int | float) for item in items):
        raise ValueError(f"it takes {'a value or a list of values' if several else 'one value'}.")
    if setting.value == "" or (setting.name == "command" and not items):
        raise ValueError("it is empty.")
    words = [_from_here(setting.name, spell(item), folder) for item in items]
    for name, _, typed in (word.partition("=") for word in words if setting.name == "set"):
        if problems := read_settings([(name, typed)], "set").problems:
            raise ValueError(problems[0].cause)
    return words if several else words[0]


def _plain(table: dict[str, Any]) -> dict[str, Any]:
    """The table with TOML's dates and times as text."""
    import json

    plain: dict[str, Any] = json.loads(json.dumps(table, default=str))
    return plain


def _from_here(name: str, value: str, folder: Path) -> str:
    """Return a setting's value, with a path that is relative to its folder made relative to this one."""
    from spades_conformance.reports.formats import report_file
    from spades_ref import shipped_rulesets

    if folder == Path():
        return value
    if name == "report":
        file = report_file(value)
        return f"{file.format}={folder / file.path}"
    is_path = name in _PATHS or (name == "ruleset" and value.lower() not in shipped_rulesets())
    return str(folder / value) if is_path else value
