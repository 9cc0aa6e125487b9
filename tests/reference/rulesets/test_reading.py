"""A ruleset file as people save it reads like a clean one, and a bad one says where and why."""

import json

import pytest

from spades_ref import InputError, load_ruleset
from spades_ref.ruleset_files.loading import MAX_BYTES, MAX_EXTENDS

CLEAN = """\
name: Friday
extends: classic
nil:
  points: 50
  bag_points: false
play:
  must_beat: true
deck:
  top_trumps: [2D, TH, AS]
"""
MEANT = {
    "deck.top_trumps": ("2D", "TH", "AS"),
    "play.must_beat": True,
    "nil.points": 50,
    "nil.bag_points": False,
}
FLAT = {"name": "Friday", **MEANT}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def read(folder):
    def read(content, name="f.yaml"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_ruleset(name)

    return read


@pytest.fixture
def errors(read):
    def errors(content):
        with pytest.raises(InputError) as raised:
            read(content)
        return [str(problem) for problem in raised.value.problems]

    return errors


SAVED = {
    "clean": CLEAN,
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")},
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "document marks": f"%YAML 1.1\n---\n{CLEAN}...\n",
    "closing dashes": f"---\n{CLEAN}---\n",
    "fenced": f"```yaml\n{CLEAN}```\n",
    "tabs": CLEAN.replace("  ", "\t"),
    "one tab": CLEAN.replace("  points", "\tpoints"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "direction marks": CLEAN.replace("\n", "\n\u200f").replace("50", "\u200e50"),
    "yes and no": CLEAN.replace("true", "Yes").replace("false", "NO"),
    "on and off": CLEAN.replace("true", "on").replace("false", "off"),
    "quoted number": CLEAN.replace("50", '"50"'),
    "leading zero": CLEAN.replace("50", "050"),
    "decimal": CLEAN.replace("50", "50.0"),
    "Arabic digits": CLEAN.replace("50", "٥٠"),
    "capitals": CLEAN.replace("classic", "Classic").replace("nil", "NIL").replace("must_beat", "Must beat"),
    "dotted": CLEAN.replace("nil:\n  points", "nil.points").replace("  bag_points", "nil.bag_points"),
    "typed cards": CLEAN.replace("2D, TH, AS", "2d, 10H, A♠"),
    "cards with no brackets": CLEAN.replace("[2D, TH, AS]", "2♦\ufe0f 10h as"),
    "empty group": CLEAN + "bags:\nnotes:\nformat: 1\n",
    "JSON": json.dumps({"$schema": "ruleset.schema.json", **FLAT}, separators=(",", ":")),
    "JSON with tabs": json.dumps(FLAT, indent="\t"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_saved_file_reads_like_a_clean_one(read, form):
    rules = read(SAVED[form])
    assert (rules.name, rules.differences(load_ruleset())) == ("Friday", MEANT)


@pytest.mark.parametrize("name", ["Friday 🃏", "\\ud83c\\udccf", "ليلة الجمعة"])
def test_a_name_survives_json(read, name):
    assert read(json.dumps({"name": name})).name == name


def test_western_accents_survive_windows_but_another_script_is_not_garbled(read, errors):
    assert read("name: Zoë’s".encode("cp1252")).name == "Zoë’s"
    assert errors("extends: classic\nname: ليلة الجمعة".encode("cp1256")) == [
        "f.yaml:1:1: this is not a text file in UTF-8. Save it again as UTF-8."
    ]


@pytest.mark.parametrize(
    ("content", "place", "cause"),
    [
        ("name: x\nnil:\n  point: 5", "3:3", 'unknown option "nil.point". Did you mean "nil.points"?'),
        ("target: 300", "1:1", 'Write "end.target: 300"'),
        ("extend: pagat", "1:1", 'Did you mean "extends"?'),
        ("extends: pagot", "1:1", 'Did you mean "pagat"?'),
        ('extends: ""', "1:1", "neither a shipped ruleset nor a file"),
        ("nil.points: 5\nnil.points: 6", "2:1", "given twice; the first is on line 1"),
        ("nil.points: 5\nnil: {points: 6}", "2:7", "given twice"),
        ("nil: {points: 5}\nnil: {exchange: 1}", "2:1", "given twice"),
        ("nil.points: lots", "1:13", 'takes a whole number from 0 to 100000, not "lots"'),
        ("nil.points: 1:30", "1:13", "takes a whole number"),
        ("nil.points: 2024-13-45", "1:13", "takes a whole number"),
        ("nil.points: 2.5", "1:13", "takes a whole number"),
        ("nil.points: true", "1:13", "takes a whole number"),
        ("nil.points: null", "1:13", "takes a whole number"),
        ("nil.points: [5]", "1:13", "not a list"),
        ("nil.points: " + "9" * 5000, "1:13", "takes a whole number"),
        ("bags.limit:", "1:12", "has no value"),
        ("end.floor: 200", "1:12", "from -1000000 to -1"),
        ("play.must_beat: 1", "1:17", "true or false"),
        ("bidding.mode: miror", "1:15", 'Did you mean "mirror"?'),
        ("nil: lots", "1:6", "holds the options nil.points"),
        ("deck.removed: [2C, 1X]", "1:20", 'unknown card "1X"'),
        ("deck.removed: [2C, 2c]", "1:15", "names 2C twice"),
        ("notes:\n  - Renege: lose", "2:5", "Put it in quotes"),
        ("open: {end.tie: draw}", "1:17", "takes a list"),
        ("end.tie: draw\nopen: {end.tie: [play_on, draw]}", "1:1", "its first open value is different"),
        ("format: 2", "1:9", "reads format 1"),
        ("", "1:1", "empty"),
        ("# nothing\n---\n", "1:1", "empty"),
        ("- a list", "1:1", "a ruleset is"),
        ("name: a\n---\nname: b", "3:1", "a second document"),
        ("name: [a", "1:7", "never closed"),
        ("name: a\nsource: \x01", "2:1", "not valid YAML"),
        ("name: a\nnil.points:50\nbags.limit: 5\n", "2:11", "a space after the colon"),
        ("nil.points:50\nbags.limit: 5\n", "1:11", "a space after the colon"),
        ("name: 'a'\n nil.points: 50\n", "2:2", "Indent this line"),
        ("name: a\n nil.points: 50\n", "2:12", "Indent this line"),
        ("jokers: true", "1:1", 'Write "deck.top_trumps: [BJ, LJ]"'),
        ("name: *nowhere", "1:7", "names nothing"),
        (b"PK\x03\x04\0\0", "1:1", "not a text file"),
        ("extends: f.yaml", "1:1", "circle: f.yaml -> f.yaml"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_has_its_place_and_cause(errors, content, place, cause):
    [error] = errors(content)
    assert error.startswith(f"f.yaml:{place}: ")
    assert cause in error


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("table.sides: 4\nnil.exchange: 2", ("nil.exchange", "table.sides")),
        ("table.sides: 3", ("table.sides", "table.players")),
        ("bidding: {team_min: 9, team_max: 8}", ("bidding.team_min", "bidding.team_max")),
        ("bidding.team_min: 14", ("bidding.team_min", "table.players")),
        ("deck: {top_trumps: [2C], removed: [2C]}", ("deck.removed", "deck.top_trumps")),
        ("bidding.form: side", ("bidding.form", "bidding.zero")),
        ("contract: {overtrick_limit: 2, set: minus_shortfall}", ("overtrick_limit", "contract.set")),
        ("end: {target: null, floor: null}", ("end.target", "end.floor")),
        ("bidding: {max: 2, total_min: 9}", ("bidding.total_min", "bidding.max")),
        ("deal.method: draw", ("deal.method", "table.players")),
        ("open: {bidding.form: [each, side]}", ("bidding.form", "bidding.zero")),
    ],
)
def test_a_clash_names_both_options(errors, content, options):
    [error] = errors(content)
    assert "clashes with" in error
    assert all(option in error for option in options)


def test_all_the_errors_come_at_once(errors):
    found = errors("nil.point: 5\nbags.limit: x\ntable.sides: 3\nbidding.form: side\ndeck.removed: [XX, YY]")
    assert [error.split(": ")[0][7:] for error in found] == ["1:1", "2:13", "3:1", "4:1", "5:16", "5:20"]


def test_an_unreadable_value_brings_no_false_clash(errors):
    assert len(errors("bidding: {form: side, zero: ilegal}")) == 1


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#" * (MAX_BYTES + 1), "256 KB"),
        ("open: {nil.points: [" + "1," * 21 + "]}", "20 values"),
        ("- " * 11 + "a", "10 levels"),
        ("[" * 100_000, "10 levels"),
        ("notes: [" + "a," * 20_000 + "]", "10,000 values"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)),
            "each alias",
        ),
    ],
    ids=["size", "open values", "depth", "brackets", "values", "aliases"],
)
def test_a_file_past_a_limit_is_refused(errors, content, limit):
    [error] = errors(content)
    assert limit in error


def test_a_long_chain_of_parents_is_refused(folder, errors):
    for number in range(MAX_EXTENDS):
        (folder / f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    (folder / f"{MAX_EXTENDS}.yaml").write_text("name: last")
    assert "limit of 20 files" in errors("extends: 0.yaml")[0]


def test_a_parent_is_found_beside_its_child(folder, read):
    (folder / "club").mkdir()
    (folder / "club" / "base.yaml").write_text("nil.points: 50\nnotes: [No talking.]")
    rules = read("extends: base.yaml\nbags.limit: 5\nnotes: [No phones.]", "club/friday.yaml")
    assert (rules.name, rules["nil.points"], rules["bags.limit"]) == ("friday", 50, 5)
    assert rules.notes == ("No talking.", "No phones.")


def test_setting_an_option_closes_it(read):
    assert set(read("end.tie: play_on").open) == {"bidding.first", "bidding.team_max", "play.first_lead"}


@pytest.mark.parametrize(
    ("content", "dropped"),
    [
        ("table.sides: 4", "bidding.team_max"),
        ("table: {players: 6, sides: 3}", "bidding.team_max"),
        ("extends: msn\nbags.limit: null", "bags.after_penalty"),
    ],
)
def test_an_inherited_open_value_with_no_meaning_is_dropped(read, content, dropped):
    assert dropped not in read(content).open


def test_a_setting_is_yaml_and_the_last_wins():
    settings = [
        ("nil.points", "1"),
        ("Nil.Points", "50"),
        ("end.floor", "null"),
        ("deck.removed", "[2c, 2d]"),
    ]
    changed = load_ruleset("classic", settings).differences(load_ruleset())
    assert changed == {"nil.points": 50, "end.floor": None, "deck.removed": ("2C", "2D")}


def test_a_bad_setting_names_its_flag():
    with pytest.raises(InputError, match=r'^--set nil.point=5: unknown option "nil.point"'):
        load_ruleset("classic", {"nil.point": 5})
