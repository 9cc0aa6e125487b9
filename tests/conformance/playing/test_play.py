import json
import re

import pytest
from click.testing import CliRunner

from spades_conformance.cli import spadespec
from spades_conformance.playing import table, words
from spades_conformance.playing.journey import lessons
from spades_conformance.playing.sitting import Sitting
from spades_ref import Game, load_ruleset, shipped_rulesets

HINTS = "\n" * 2000  # Enter takes the hint


def play(arguments, typed="", *more):
    return CliRunner().invoke(spadespec, ["play", *arguments.split(), *more], typed, env={"COLUMNS": "200"})


@pytest.mark.parametrize("ruleset", shipped_rulesets())
def test_a_game_under_every_shipped_ruleset_is_played_to_its_end(ruleset):
    result = play(f"--seed 1 --ruleset {ruleset} --set end.hands=2 --set end.tie=draw", HINTS)
    assert result.exit_code == 0
    assert re.search("The game (goes to|is drawn)", result.output)
    assert "Not " not in result.output


def test_the_suggested_bid_and_the_score_are_explained():
    output = play("--journey 1", "\n" * 14).output
    assert "Suggested: 3. Likely tricks:" in output
    assert re.search(r"\+\d+0 contract of \d+ \(contract-made\)", output)


def test_an_illegal_card_is_explained_by_its_clause():
    spade = next(card for card in lessons()[2].hands[2] if card[1] == "S")
    output = play("--journey 3", f"3\n{spade.lower()}\n").output
    assert "Not allowed (spade-lead): A spade may not be led until spades are broken." in output


@pytest.mark.parametrize(
    "nonsense", [b"xyzzy", b"3.5", b"\xff\xfe\x00", b"\x1b[2J", b"9" * 100_000, b"blind"]
)
def test_nonsense_is_asked_again(nonsense):
    result = play("--seed 1", nonsense + b"\n3\n" + nonsense + b"\n")
    assert result.exit_code == 0
    assert result.output.count("Not understood") == 2
    assert "South bids 3." in result.output
    assert "\x1b" not in result.output


@pytest.mark.parametrize("typed", ["4", " 4\r", "\ufeff4", "٤", "Bid 4"])
def test_a_bid_as_people_type_it(typed):
    assert "South bids 4." in play("--seed 1", typed + "\n").output


def test_the_last_trick_can_be_seen_again():
    output = play("--seed 1", "3\nlast\n\nlast\nhint\n").output
    first_trick = re.search(r"  (North .* wins\.)", output)[1]
    assert output.index("No trick has been played") < output.index(f"Last trick: {first_trick}")
    assert "Hint: " in output


def test_no_card_of_another_seat_is_shown_before_it_is_played():
    game = Game(seed=1)
    game.deal()
    shown = set(re.findall(r"\w+[♣♦♥♠]", play("--seed 1", "hint\nlast\nscore\n").output))
    assert shown == set(words.cards(game.view(2).hand).split())


def test_a_blind_bid_is_made_unseen_and_only_on_purpose():
    output = play("--seed 1 --set blind_nil.points=200 --set blind_nil.exchange=2", "0\nblind nil\n").output
    assert output.index("Not understood") < output.index("South bids blind nil.") < output.index("Your hand")


def test_a_person_discards_for_the_kitty():
    rules = "--set deck.top_trumps=[BJ,LJ] --set deal.kitty=highest_bidder"
    hand = re.findall("Your hand: (.*)", play(f"--seed 1 {rules}", "13\n").output)[-1].split()
    output = play(f"--seed 1 {rules}", f"13\n{hand[0]}\ndiscard\ndiscard {hand[0]} {hand[1]}\n").output
    assert len(hand) == 15
    assert output.index("Not allowed (kitty)") < output.index("Not understood") < output.index("South takes")
    assert re.findall("Your hand: (.*)", output)[-1].split() == hand[2:]


@pytest.mark.parametrize(
    ("optional", "answer"), [("true", "South passes no cards."), ("false", "Not allowed (nil-exchange)")]
)
def test_a_person_passes_no_cards_where_that_is_allowed(optional, answer):
    rules = f"--set nil.exchange=2 --set nil.exchange_optional={optional}"
    assert answer in play(f"--seed 2 {rules}", "nil\nnone\n").output


def test_bids_that_are_scored_alone_are_shown_apart():
    output = play("--seed 2 --set contract.scored=alone", "3\n" + "\n" * 13).output
    assert re.search(r"North-South took \d+ \(North \d+ of \d+, South \d+ of 3\)", output)


# The person has 14 turns in a hand, and here each takes a minute.
@pytest.mark.parametrize(("minutes", "least", "hands"), [(14, None, 1), (15, None, 2), (1, 3, 3)])
def test_time_is_called_in_the_hand_under_way(minutes, least, hands, monkeypatch, capsys):
    turns = []
    monkeypatch.setattr(table, "ask", lambda prompt: turns.append(prompt) or "")
    rules = load_ruleset("classic", {"end.minutes": minutes, "end.min_hands": least, "end.tie": "draw"})
    sitting = Sitting(rules, now=lambda: 60 * len(turns))
    sitting.quick_game(1)
    [game] = sitting.games
    assert (game.standing.hands, game.outcome.clauses[0]) == (hands, "time-limit")
    assert capsys.readouterr().out.count("Time is called.") == 1


def test_the_daily_deal_depends_on_the_date_alone():
    def hand(day):
        return re.search("Your hand: .*", play(f"--daily {day}").output)[0]

    assert hand("2026-03-14") == hand("2026-03-14") != hand("2026-03-15")
    assert "You scored" in play("--daily", HINTS).output


def test_the_journey_goes_on_when_a_goal_is_met_and_offers_a_missed_one_again():
    assert play("--journey", HINTS).output.count("Goal met.") == len(lessons())
    output = play("--journey 7", "nil\n" + "\n" * 13 + "yes\n" + HINTS).output
    assert re.findall("Goal (met|missed)", output) == ["missed", "met", "met"]


def test_a_record_is_saved_when_the_input_ends_in_mid_hand(tmp_path):
    assert play("--seed 1 --record", "\n" * 16, str(tmp_path / "game.json")).exit_code == 0
    first, second = json.loads((tmp_path / "game.json").read_text())["hands"]
    assert (len(first["plays"]), sum(first["tricks"]), "tricks" in second) == (13, 13, False)


def test_ctrl_c_leaves_cleanly_and_saves_the_record(tmp_path, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr(table, "ask", interrupt)
    assert play("--seed 1 --record", "", str(tmp_path / "game.json")).exit_code == 130
    assert len(json.loads((tmp_path / "game.json").read_text())["hands"]) == 1


@pytest.mark.parametrize(
    ("name", "cause"), [("old.json", "already exists"), ("no/a.json", "cannot be written")]
)
def test_a_record_that_cannot_be_saved_is_refused_before_the_deal(tmp_path, name, cause):
    (tmp_path / "old.json").write_text("precious")
    result = play("--record", "", str(tmp_path / name))
    assert (result.exit_code, result.stdout, (tmp_path / "old.json").read_text()) == (2, "", "precious")
    assert cause in result.stderr


@pytest.mark.parametrize(
    "arguments",
    ["--daily --journey", "--daily soon", "--journey 0", "--journey 99", "--journey --ruleset solo"],
)
def test_a_bad_command_line(arguments):
    assert play(arguments).exit_code == 2
