"""A report starts by pointing to `detect` when the engine plays another game, and only then."""

from command_line import COMMAND, start


def first_lines(ruleset):
    adapter = [*COMMAND, "adapter", "--ruleset", ruleset]
    done = start("check", "--ruleset", "classic", "--only", "deal", "--shard", "1/8", "--", *adapter)
    assert done.returncode == 1
    return " ".join(done.stdout.splitlines()[:4])


def test_a_joker_deck_against_classic_is_told_first():
    assert "Much differs from classic" in first_lines("jokers")


def test_one_house_rule_is_not_another_game(tmp_path):
    (ruleset := tmp_path / "low.yaml").write_text("extends: classic\nbidding: {max: 12}\n")
    assert "Much differs" not in first_lines(str(ruleset))
