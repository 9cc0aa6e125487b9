import pytest

from spades_conformance.scenarios.reader import parse_cases, read_cases
from spades_ref import InputError, load_ruleset

CLASSIC = load_ruleset()
PLAIN = """\
Feature: Nil
  When a nil fails, the partner is on its own.

  @nil-partner @slow
  Scenario: No rescue
    Given North bids nil and South bids 4
    When North takes 1 trick and South takes 3
    Then North-South score -139 for the hand
"""
OUTLINE = """\
Feature: Nil
  Scenario Outline: Nil and four
    Given North bids nil and South bids 4
    When North takes <north> and South takes 4
    Then North-South have <score>
    Examples:
      | north | score |
      | 0     | 140   |
      | 1     | -59   |
"""
ARABIC = """\
# language: ar
خاصية: النيل

  @nil-partner @slow
  سيناريو: لا إنقاذ
    \u200fبفرض يزايد الشمال نيل ويزايد الجنوب ٤
    عندما يأخذ الشمال ١ ويأخذ الجنوب ٣
    ثم نتيجة الشمال والجنوب في الجولة \u200e−١٣٩
"""


def given(text):
    return PLAIN.replace("    Given", f"    Given {text}\n    And")


def read(text):
    return parse_cases(text, "house.feature", CLASSIC)


def test_a_case_has_its_place_clauses_and_home():
    relaxed = load_ruleset("relaxed")
    (case,) = parse_cases(PLAIN, "my/house.feature", relaxed)
    assert (case.id, case.name, case.place[:2]) == ("house.no-rescue", "No rescue", ("my/house.feature", 5))
    assert (case.clauses, case.tags) == (("nil-partner",), ("nil-partner", "slow"))
    assert (case.home, case.shipped) == (relaxed, False)
    assert [step.line for step in case.story] == [6, 7, 8]


def test_house_rules_go_on_top_of_the_stated_ruleset():
    (case,) = read(given("the ruleset is Pagat\n    And the house rule nil.points is 50"))
    assert (case.home["nil.points"], case.home["blind_nil.points"]) == (50, 200)


def test_a_scenario_may_have_a_description():
    described = PLAIN.replace("    Given", "    The trick is a bag, and no help.\n    Given")
    assert len(read(described)[0].story) == 3


def test_rows_are_numbered_unless_they_are_named():
    assert [case.id for case in read(OUTLINE)] == ["house.nil-and-four.1", "house.nil-and-four.2"]
    named = OUTLINE.replace("  Scenario", "  @case-nil\n  Scenario").replace("score |", "score | case |")
    named = named.replace("140   |", "140 | made |").replace("-59   |", "-59 | failed |")
    assert [case.id for case in read(named)] == ["nil.made", "nil.failed"]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.rstrip().replace("    ", "\t").encode(),
        PLAIN.replace("Given ", "\u200fGiven\u00a0").replace("-139", "−١٣٩").encode(),
        PLAIN.replace("h-S", "h–S").encode("cp1252"),
        PLAIN.replace("Given", "*").encode(),
        ARABIC.encode("utf-8-sig"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    (tmp_path / "house.feature").write_bytes(saved)
    (case,) = read_cases([tmp_path], CLASSIC)
    assert case.story == read(PLAIN)[0].story


ROWS = "      | 0     | 140   |\n"
REFUSED = {
    "empty": ("", 1, 'no "Feature:"'),
    "no feature": (PLAIN.replace("Feature", "Featur"), 1, "cannot stand here"),
    "no scenario": ("Feature: Nil\n", 1, "no scenario"),
    "empty rule": (PLAIN + "  Rule: Later\n", 9, "no scenario"),
    "no steps": (PLAIN + "  Scenario: Later\n", 9, "no steps"),
    "unknown language": ("# language: xx\n" + PLAIN, 1, "xx"),
    "other language": ("# language: fr\nFonctionnalité: x\n", 1, "en or ar"),
    "lower-case step": (PLAIN.replace("Given", "given"), 6, "description"),
    "misspelt step": (PLAIN.replace("Given", "Gvien"), 6, "description"),
    "colon after step": (PLAIN.replace("Given", "Given:"), 6, "description"),
    "bullet before step": (PLAIN.replace("Given", "1. Given my own step\n    Given"), 6, "description"),
    "pasted colours": (PLAIN.replace("Given", "\x1b[32mGiven"), 6, "description"),
    "no space after keyword": (PLAIN.replace("Given ", "Given"), 6, "description"),
    "joined Arabic and": (ARABIC.replace("بفرض ", "و"), 6, "description"),
    "no keyword": (PLAIN.replace("Given ", ""), 6, "description"),
    "lower-case And": (PLAIN.replace("Given", "and my own step\n    Given"), 6, "description"),
    "misspelt later step": (PLAIN.replace("Then", "Than"), 8, "cannot stand here"),
    "misspelt scenario": (OUTLINE.replace("Scenario Outline", "Senario Outline"), 2, "description"),
    "misspelt background": (PLAIN.replace("\n\n", "\n  Backgrond:\n  Given West deals\n"), 3, "description"),
    "scenario after examples": (OUTLINE + "  scenario: x\n", 10, "cannot stand here"),
    "English keyword in Arabic": (ARABIC.replace("بفرض", "Given"), 6, "description"),
    "no language line": (ARABIC.replace("# language: ar", ""), 2, "# language: ar"),
    "unknown step": (PLAIN.replace("score -", "scoore -"), 8, "North-South score -139 for the hand"),
    "outcome as set-up": (PLAIN.replace("Then", "And"), 8, "Start it with Then"),
    "set-up as outcome": (PLAIN + "    And West holds AS\n", 9, "Given or When"),
    "Arabic step in English": (given("يوزّع الغرب"), 6, "# language: ar"),
    "no outcome": (PLAIN[: PLAIN.index("    Then")], 5, "no Then"),
    "set-up last": (PLAIN + "    When the next hand is dealt\n", 9, "no Then"),
    "repeated name": (PLAIN + PLAIN[PLAIN.index("  Scenario") :], 9, "already used on line 5"),
    "repeated id": (PLAIN + PLAIN[PLAIN.index("  Scenario") :].replace("rescue", "rescue!"), 9, "the id"),
    "no examples": (OUTLINE[: OUTLINE.index("    Examples")], 2, "no examples"),
    "no table": (OUTLINE[: OUTLINE.index("      |")], 6, "no row"),
    "no rows": (OUTLINE[: OUTLINE.index(ROWS)], 6, "no row"),
    "no Examples line": (OUTLINE.replace("    Examples:\n", ""), 2, "no examples"),
    "table under a step": (PLAIN + "      | a |\n", 8, "takes no table"),
    "ragged table": (OUTLINE + "      | 2 |\n", 10, "cell count"),
    "unused column": (OUTLINE.replace("<score>", "140"), 7, 'column "score"'),
    "repeated column": (OUTLINE.replace("| score", "| north"), 7, "two columns"),
    "odd column": (OUTLINE.replace("| score", "| score("), 7, "name the column"),
    "bad cell": (OUTLINE.replace("-59", "lots"), 5, "row on line 9"),
    "unknown card": (given("East holds 1H"), 6, 'unknown card "1H"'),
    "no cards": (given("East holds nothing"), 6, "at least one card"),
    "falling run": (PLAIN + "    And East may bid 9 to 1\n", 9, "rising run"),
    "unknown ruleset": (given("the ruleset is pagot"), 6, '"pagat"'),
    "ruleset file": (given("the ruleset is /my/house.yaml"), 6, "--ruleset"),
    "unknown option": (
        given("the house rule nil.point is 50\n    And the house rule bags.limit is 5"),
        6,
        "nil.points",
    ),
    "bad value": (given("the house rule nil.points is many"), 6, "whole number"),
    "clash": (given("the house rule table.sides is 3"), 6, "clashes"),
    "no such seat": (given("Seat 4 deals"), 6, "North, East, South, West"),
    "no compass": (given("the ruleset is three-player"), 7, "Seat 0, Seat 1, Seat 2"),
    "no pairs": (given("the ruleset is solo"), 9, "no such side"),
    "seat for side": (given("North has 60"), 6, "North-South, East-West"),
    "no such side": (given("Side 2 has 60"), 6, "no such side"),
    "short list": (given("the bids are 3, 3, 3"), 6, "lists 3"),
    "long step": (given("East holds " + "AS " * 1000), 6, "2,000 characters"),
    "long line": (PLAIN + "#" * 10_001, 9, "10,000 characters"),
    "cell that grows": (OUTLINE.replace("| 0 ", "| <score><score> "), 8, "a cell may not"),
    "rows that swell": (
        OUTLINE.replace("<north>", "<north>" * 1000) + f"|{'1' * 9000}|1|\n" * 3,
        2,
        "filled in",
    ),
    "many lines": (PLAIN + "\n" * 20_000, 20_001, "20,000 lines"),
    "many rows": (OUTLINE + ROWS * 5000, 2, "5,000 cases"),
    "many steps": (PLAIN + "    And the game goes on\n" * 2000, 5, "2,000 steps"),
}


@pytest.mark.parametrize(("text", "line", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_would_mislead_is_refused_with_its_line(text, line, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    problem = refusal.value.problems[0]
    assert problem.place[:2] == ("house.feature", line)
    assert cause in problem.cause


def test_folders_are_searched_and_a_file_is_read_once(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "a.FEATURE").write_text(PLAIN)
    (tmp_path / "b.feature").write_text(PLAIN)
    (tmp_path / "._b.feature").write_bytes(b"\0\5")
    cases = read_cases([tmp_path, tmp_path / "b.feature"], CLASSIC)
    assert [case.id for case in cases] == ["b.no-rescue", "a.no-rescue"]


def test_every_files_problems_come_at_once(tmp_path):
    (tmp_path / "big.feature").write_text(PLAIN + "#" * 2**20)
    with pytest.raises(InputError) as refusal:
        read_cases([tmp_path / "big.feature", tmp_path / "missing.feature"], CLASSIC)
    big, missing = refusal.value.problems
    assert "limit of 1024 KB" in big.cause
    assert "cannot be read" in missing.cause


def test_an_empty_folder_and_an_id_in_two_files_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"no \.feature file"):
        read_cases([tmp_path], CLASSIC)
    for name in "ab":
        (tmp_path / f"{name}.feature").write_text(PLAIN.replace("@slow", "@case-same"))
    with pytest.raises(InputError, match=r'b\.feature:5: the id "same" is already used at .*a\.feature:5'):
        read_cases([tmp_path], CLASSIC)
