"""These tests play line by line, and check the answers."""

import random
import re

import pytest

from minesweeper import Board
from minesweeper.controller.controller import Controller, Launch
from minesweeper.core.record.record import Record
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.places import cell_named, place_name
from minesweeper.formats import read_pasted
from minesweeper.plain.commands import Word
from minesweeper.plain.conversation import Conversation
from minesweeper.store import Store
from tests.games import Clock

BOARD = "*..*.\n.....\n.....\n....*"
NEEDS_SIGHT = re.compile(
    r"(?i)\b(blue|orange|purple|green|red|yellow|ticked|starred|crossed|circled|framed|marked|"
    r"sign|arrow|button|menu|press)\b|\(\d+, \d+\)|[<>\x1b]"
)


class Player:
    """This player types lines, and fails the test if an answer cannot be used without sight."""

    def __init__(self, folder, **launch):
        self.clock = Clock()
        store = Store(str(folder))
        self.controller = Controller(store, Launch(**launch), terminal=True, now=self.clock)
        self.conversation = Conversation(self.controller)
        self.greeting = self._heard(self.conversation.greet())

    def __call__(self, *lines):
        """Type the lines, a second apart, and return the answer to the last."""
        for line in lines:
            self.clock.seconds += 1
            answer = self._heard(self.conversation.answer(line))
        return answer

    def _heard(self, lines):
        text = " | ".join(lines).replace("\N{NO-BREAK SPACE}", " ")
        assert not NEEDS_SIGHT.search(text), text
        return text


@pytest.fixture
def start(tmp_path):
    players = []

    def start(board=None, **launch):
        if players:
            players.pop().controller.close()
        if board:
            launch["record"] = Record(Board.parse(board))
        players.append(Player(tmp_path, **launch))
        return players[-1]

    yield start
    for player in players:
        player.controller.close()


def test_every_cell_has_a_name_that_reads_back():
    assert [place_name((x, 3)) for x in (2, 25, 26, 29)] == ["c4", "z4", "aa4", "ad4"]
    assert all(cell_named(place_name((n, 254 - n))) == (n, 254 - n) for n in range(255))
    assert [cell_named(name) for name in ("c0", "4c", "c", "c-1", "")] == [None] * 5


def test_moves_give_the_content_before_the_place(start):
    say = start(BOARD)
    assert say("open b1") == "1, b1"
    assert say("flag a1") == "Flag, a1"
    assert say("chord b1") == "1, c1, a2, b2 and c2 | Cleared 4 cells."
    assert say("flag a1") == "Covered, a1"
    assert say("open a4") == "Empty, a4 | Cleared 9 cells."
    assert say("open e1", "open e2", "open e3").startswith("1, e3 | You won in 7.00 s!")
    assert say("open a1") == "The game is over. Type new, undo or review."


def test_a_move_that_does_nothing_says_why(start):
    say = start(BOARD)
    assert say("o b1", "o b1") == "1, b1 | It is open already."
    assert say("f b1") == "1, b1 | It is open already."
    assert say("c b1") == "1, b1 | It has 0 flags around it, so nothing was opened."
    assert say("c e1") == "Covered, e1 | A chord needs an open number."
    assert say("f a1", "o a1") == "Flag, a1 | To open it, first take the flag off with: flag a1"
    assert say("c b1", "c b1") == "1, b1 | Nothing is left to open around it."


def test_the_board_is_read_by_cell_by_row_and_whole(start):
    say = start(BOARD)
    say("open a4", "flag a1")
    around = "1, b2 | Covered, b1 and c1 | Flag, a1 | Empty, a3, b3 and c3 | 1, a2 and c2"
    assert say("around b2") == around
    assert say("row 2") == "1, a2 to d2; Covered, e2"
    assert say("board").split(" | ") == [say(f"row {row}") for row in (1, 2, 3, 4)]
    assert say("row 1") == "Flag, a1; Covered, b1 to e1"
    assert say("status").startswith("2 mines are left. 7 cells are covered. The time is 10.0 s.")


def test_next_goes_round_the_numbers_that_still_have_work(start):
    say = start(BOARD)
    assert say("next") == "No number has a covered neighbour without a flag."
    say("open a4", "flag a1", "open b1")
    found = [say("next") for _ in range(7)]
    assert found[0] == "1, b1 | Covered, c1 | Flag, a1"
    assert [text[3:5] for text in found] == ["b1", "b2", "c2", "d2", "d3", "d4", "b1"]


def test_a_loss_says_so_and_can_be_read_and_undone(start):
    say = start(BOARD)
    ending = say("open a4", "open e2", "flag b1", "chord a2")
    assert ending.startswith("Exploded mine, a1 | You lost. | ") and "b1" in ending
    assert say("row 1") == "Exploded mine, a1; Wrong flag, b1; Covered, c1; Mine, d1; Covered, e1"
    assert say("status") == "You lost."
    assert say("undo") == "1, a2 | The move was taken back."
    assert say("row 1") == "Covered, a1; Flag, b1; Covered, c1 to e1"


@pytest.mark.parametrize("word", Word)
def test_the_short_form_and_any_letter_case_do_the_same(start, word):
    rest = {"CELL": " B1", "ROW": " 1", "NONE": ""}[word.argument.name]
    answers = {
        start(BOARD)("open a4", f"{typed}{rest}\r\n")
        for typed in (word.text, word.text.upper(), f"  {word.short}")
    }
    assert len(answers) == 1 and "not a command" not in answers.pop()
    assert re.search(rf"\| {word.text}[ c4]*, or {re.escape(word.short)}", start()("help"))


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("dance", "That is not a command. Type help for the list."),
        ("\x1b[A", "That is not a command. Type help for the list."),
        ("b2", "Put a command before the cell, as in: around b2"),
        ("open", "Give a cell from a1 to e4, as in: open a1"),
        ("flag f1", "Give a cell from a1 to e4, as in: flag a1"),
        ("open a1 b1", "Give a cell from a1 to e4, as in: open a1"),
        ("row 5", "Give a row from 1 to 4, as in: row 1"),
        ("row b2", "Give a row from 1 to 4, as in: row 1"),
        ("new expert", "Type new with nothing after it."),
        ("\ufeffＯＰＥＮ ｂ 1", "1, b1"),
        (" \n", ""),
    ],
)
def test_an_odd_line_gets_one_helpful_line(start, line, answer):
    assert start(BOARD)(line) == answer


def test_a_game_is_saved_resumed_and_counted(start):
    say = start(mode=Mode.CLASSIC, field=LEVELS["intermediate"])
    say("open e5", "status", "quit")
    assert not say.conversation.is_open
    say = start()
    assert "The time is 2.0 s." in say.greeting and "This is your saved game." in say.greeting
    say.clock.seconds += 1000  # The clock waits for the first command.
    play = say.controller.activity.play
    safe = [play.field.cell_at(at) for at in range(256) if at not in play.board.mined]
    answers = [say(f"open {place_name(cell)}") for cell in safe]
    assert sum("You won in" in answer for answer in answers) == 1
    stats = say.controller.store.scores()[Mode.CLASSIC]["intermediate"]
    assert (stats.played, stats.won) == (1, 1) and stats.times[0].ms < 300_000
    assert "256 cells are covered." in say("new")


def test_a_hint_says_once_that_it_is_help(start):
    say = start(field=LEVELS["expert"])
    assert say("hint") == "Start anywhere: the first click is always safe."
    say("open e5")
    assert "| A game with help sets no best time." in say("hint")
    assert "no best time" not in say("hint")


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("seeds", [2, pytest.param(20, marks=pytest.mark.slow)])
def test_a_whole_game_can_be_played_from_the_hints_alone(start, mode, seeds):
    for seed in range(seeds):
        say = start(mode=mode, seed=seed, field=LEVELS["intermediate" if seed % 2 else "beginner"])
        answer = say("open e5")
        while not re.search("You won|You lost", answer):
            stages = [say("hint")]
            while "Type hint for more." in stages[-1]:
                stages.append(say("hint"))
            place = re.search(r"(?:guess is the|The) cell at (\w+)", " ".join(stages))[1]
            answer = say(f"open {place}")
            assert "You lost" not in answer or "guess" in stages[0]
        assert "You won" in answer or not mode.needs_no_guess
        assert re.match("Won|Lost", say("review"))


@pytest.mark.parametrize("seeds", [12, pytest.param(150, marks=pytest.mark.slow)])
def test_the_reason_for_any_loss_and_its_review_name_cells_by_place(start, seeds):
    for seed in range(seeds):
        say, rng = start(mode=Mode.CLASSIC, seed=seed), random.Random(seed)
        assert say("review") == "There is nothing to review until a game has ended."
        answer = say("open e5")
        while not re.search("You won|You lost", answer):
            place = place_name((rng.randrange(9), rng.randrange(9)))
            answer = say(f"{rng.choice('offccc')} {place}")
        review = say("review")
        assert re.search(r"At \d.* at [a-i]\d", review) or "You won" in answer
        assert say("new", "review") == review


def test_a_field_with_no_board_of_its_mode_asks_before_it_changes_the_mode(start):
    say = start(mode=Mode.NO_GUESS, field=Field(16, 16, 200), custom=True)
    assert say("open e5").endswith("It may need a guess. | Type yes or no.")
    assert say("no") == "Nothing was opened."
    assert "Cleared" in say("open e5", "YES")
    assert say.controller.activity.category.mode is Mode.CLASSIC


def test_the_daily_board_names_its_start(start):
    say = start(daily=True)
    start_at = f"Start at {place_name(say.controller.activity.start)}."
    assert start_at in say.greeting and say("hint") == start_at
    assert say("open a1") == f"Covered, a1 | {start_at}"


def test_a_daily_board_that_is_under_way_elsewhere_says_so(start, tmp_path):
    say = start(daily=True)
    first_move = f"open {place_name(say.controller.activity.start)}"
    say(first_move)
    other = Player(tmp_path, daily=True)
    try:
        for answer in other.greeting, other(first_move):
            assert "under way in another window" in answer and "Start at" not in answer
    finally:
        other.controller.close()


def test_a_game_that_new_replaces_can_be_brought_back(start):
    say = start(field=LEVELS["expert"])
    assert "undo" not in say("new")
    board = say("open e5", "board")
    assert say("new").endswith("Type undo to get your last game back.")
    assert say("review") == "There is nothing to review until a game has ended."
    assert say("undo").startswith("Your last game is back.")
    assert say("board") == board and "best time" not in say("status")


def test_a_position_without_its_mines_can_be_studied(start):
    say = start(record=read_pasted("4x1x1\nH1HH"))
    assert say("open a1") == "Covered, a1 | That cell is a guess, and its risk is 50%."
    assert say("hint", "hint").startswith("The cell at d1 is safe.")
    assert say("undo") == "There is no move to take back."
