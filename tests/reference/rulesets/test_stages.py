"""Stages are named changes to a ruleset, which follow it through `extends` and `--set`."""

from pathlib import Path

import pytest

from spades_ref import InputError, load_ruleset
from spades_ref.ruleset_files.describing import resolved_yaml

CUP = """\
name: Cup
end.target: 300
penalties.renege.tricks: 3
notes: [No phones.]
stages:
  Heats:
  Play-offs:
    end: {target: 300}
    open: {bags.limit: [5, 10]}
  Final:
    end.target: 500
    penalties: {renege: {tricks: 0, result: loses}}
    notes: [No watching.]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cup.yaml").write_text(CUP)


def read(text, *settings, **stage):
    Path("f.yaml").write_text(text, "utf-8")
    return load_ruleset("f.yaml", *settings, **stage)


def targets(rules):
    return {name: stage["end.target"] for name, stage in {"": rules, **rules.stages}.items()}


def test_a_stage_is_the_ruleset_with_its_changes():
    rules, final = load_ruleset("cup.yaml"), load_ruleset("cup.yaml", stage="FINAL")
    assert targets(rules) == {"": 300, "Heats": 300, "Play-offs": 300, "Final": 500}
    assert (final.name, final.notes, final.stages) == ("Cup (Final)", ("No phones.", "No watching."), {})
    assert (str(rules.penalty("renege")), str(final.penalty("renege"))) == (
        "loses 3 tricks",
        "loses the game",
    )
    assert load_ruleset("cup.yaml", stage="playoffs").open["bags.limit"] == (5, 10)


def test_an_unknown_stage_lists_them():
    with pytest.raises(InputError, match=r'no stage "semi". Choose from "Heats", "Play-offs", "Final"'):
        load_ruleset("cup.yaml", stage="semi")
    with pytest.raises(InputError, match="has none"):
        load_ruleset("classic", stage="Final")


def test_a_setting_reaches_each_stage_that_does_not_set_it_and_wins_in_the_stage_chosen():
    rules = load_ruleset("cup.yaml", {"end.target": 250})
    assert targets(rules) == {"": 250, "Heats": 250, "Play-offs": 300, "Final": 500}
    assert rules.stages["Play-offs"].open["bags.limit"] == (5, 10)
    assert load_ruleset("cup.yaml", {"end.target": 250}, stage="Final")["end.target"] == 250


def test_a_child_inherits_stages_and_adds_to_them():
    rules = read(
        "extends: cup.yaml\nnil.points: 50\nnotes: [No hats.]\n"
        "stages: {final: {end.hands: 9}, play offs: {bags.limit: 7}, Replay: {end.target: 100}}"
    )
    assert targets(rules) == {"": 300, "Heats": 300, "Play-offs": 300, "Final": 500, "Replay": 100}
    final = rules.stages["Final"]
    assert (final.name, final["nil.points"], final["end.hands"]) == ("f (Final)", 50, 9)
    assert final.notes == ("No phones.", "No hats.", "No watching.")
    assert "bags.limit" not in rules.stages["Play-offs"].open
    assert read("extends: cup.yaml\nstages: none").stages == {}


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("stages:\n  Final:\n    end.targt: 5", 'f.yaml:3:5: in the stage "Final", unknown option'),
        (
            "stages:\n  Final:\n    table.sides: 3",
            'f.yaml:3:5: in the stage "Final", "table.sides: 3" clashes',
        ),
        ("stages:\n  Final:\n    extends: pagat", 'f.yaml:3:5: in the stage "Final", "extends" is for the'),
        ("stages:\n  Final: 500", 'f.yaml:2:10: the stage "Final" takes the options that change'),
        ("stages:\n  Final:\n  FINAL:", 'f.yaml:3:3: the stage "FINAL" is given twice'),
        ("stages:\n  - Final", 'f.yaml:2:3: "stages" takes each name with its changes'),
        ("stages:\n  end.target: 500", 'f.yaml:2:15: the stage "end.target" takes'),
        ("stages:\n  end: {target: 500}", 'f.yaml:2:9: in the stage "end", unknown option'),
        ("stages:\n" + "".join(f"  R{n}:\n" for n in range(21)), "f.yaml:2:3: there are more than the limit"),
    ],
    ids=range(9),
)
def test_an_error_names_the_stage_and_the_place(text, error):
    with pytest.raises(InputError) as raised:
        read(text)
    assert [str(problem)[: len(error)] for problem in raised.value.problems] == [error]


def test_a_setting_that_clashes_with_a_stage_names_it():
    with pytest.raises(InputError, match=r'in the stage "Final", "bidding.team_min: 4" clashes'):
        read("stages: {Final: {bidding.team_min: 4}}", {"table.sides": 4})


def test_a_shown_ruleset_keeps_its_stages():
    def whole(rules):
        return [(each.name, each.options, each.open, each.notes) for each in (rules, *rules.stages.values())]

    rules = load_ruleset("cup.yaml")
    assert whole(read(resolved_yaml(rules))) == whole(rules)
