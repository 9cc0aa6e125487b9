"""The reference page of commands, from their own help."""

import click

from spades_conformance.cli import spadespec

PATH = "docs/commands.md"
HEAD = """# Commands

This page is made from `--help`. Results go to standard output; progress and errors go to standard error.

| exit | meaning |
|---|---|
| 0 | Nothing wrong was found. |
| 1 | There are findings. A crash or a hang of the engine is one. |
| 2 | The command line or an input file cannot be used. |
| 3 | Nothing could be checked: the adapter did not start, or offers nothing. |
| 130 | Interrupted. `check` first reports what it has. |
| 141 | The reader of standard output closed it. |

Colour is used only on a terminal, and never when `NO_COLOR` is set. For completion in bash, add this to
your shell's start-up file; `zsh_source` and `fish_source` serve those shells:

```sh
eval "$(_SPADESPEC_COMPLETE=bash_source spadespec)"
```
"""


def sections(command, parent, name):
    context = click.Context(command, parent, name, terminal_width=100, **command.context_settings)
    if isinstance(command, click.Group):
        for child in command.list_commands(context):
            yield from sections(command.get_command(context, child), context, child)
    else:
        yield f"## {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"


def page() -> str:
    return "\n".join([HEAD, *sections(spadespec, None, "spadespec")])
