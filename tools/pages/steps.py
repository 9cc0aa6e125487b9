"""The vocabulary of steps, from `spec/steps.yaml`."""

from spades_conformance.scenarios.listing import PARAMETER_EXAMPLES
from spades_conformance.scenarios.phrases import FORMS
from spades_ref.rulebook.markdown import table

PATH = "docs/steps.md"

_INTRODUCTION = """\
# Steps

These are the steps of [feature files](scenarios.md). `spadespec steps [--lang ar]` prints them too.
The Arabic is model-written.

This page is made from `spec/steps.yaml` by `tools/make_pages.py`."""


def _steps(is_then: bool) -> str:
    rows = [
        [f"`{form.phrases['en']}`", form.examples["en"], form.examples["ar"], form.means]
        for form in FORMS.values()
        if form.is_then == is_then
    ]
    return table(["phrase", "example", "in Arabic", "meaning"], rows)


def page() -> str:
    values = [[f"`{{{name}}}`", texts["en"], texts["ar"]] for name, texts in PARAMETER_EXAMPLES.items()]
    parts = [
        _INTRODUCTION,
        "## Set-up\n\nAfter `Given` or `When`; in Arabic, `بفرض` or `عندما`.",
        _steps(False),
        "## Outcomes\n\nAfter `Then`; in Arabic, `ثم`.",
        _steps(True),
        "## Values",
        table(["parameter", "written as", "in Arabic"], values),
    ]
    return "\n\n".join(parts) + "\n"
