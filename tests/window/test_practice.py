from tkinter import ttk

from minesweeper.coach.lessons import LESSONS
from minesweeper.controller.scene import Face
from minesweeper.core.mode import Mode
from minesweeper.core.record import Verb
from minesweeper.core.tiles import Highlight
from minesweeper.store import Store


def rows(desk):
    (tree,) = desk.find(ttk.Treeview)
    return [[str(value) for value in tree.set(row).values()] for row in tree.get_children()]


def chosen_row(desk):
    (tree,) = desk.find(ttk.Treeview)
    return tree.index(*tree.selection())


def layout(desk):
    """The window's size, and where the buttons under the board are."""
    desk.settle()
    desk.root.update()
    buttons = desk.find(ttk.Button, desk.window.caption)
    assert len(buttons) == 3
    caption = desk.window.caption
    places = [(each.winfo_rootx() - caption.winfo_rootx(), each.winfo_width()) for each in buttons]
    return (
        desk.playfield.winfo_reqheight(),
        caption.winfo_reqwidth(),
        caption.winfo_reqheight(),
        places,
    )


def solve(desk, lesson):
    # Going round again, since a cell may be refused until another has made it provable.
    while not desk.caption.startswith("Well done!"):
        for cell in lesson.cells("!"):
            desk.click(cell, "R")
        for cell in lesson.look if lesson.verb is Verb.CHORD else lesson.cells("o"):
            desk.click(cell, "M" if lesson.verb is Verb.CHORD else "L")


def test_the_lessons_lead_to_a_win_while_the_task_and_the_buttons_hold_still(desk):
    desk.click((4, 4))
    board = desk.board
    desk.key("F1")
    desk.press("Start the Lessons")
    first = layout(desk)
    for lesson in LESSONS:
        assert desk.caption.startswith(f"{lesson.task} {lesson.intro}") and layout(desk) == first
        desk.key("h", "h")
        desk.settle()
        assert (Highlight.SAFE in desk.shown.highlights.values()) is (lesson is LESSONS[-1])
        desk.click(lesson.cells("*!")[-1])
        assert desk.caption.startswith(lesson.task) and lesson.intro not in desk.caption
        assert "X" not in desk.board and layout(desk) == first
        solve(desk, lesson)
        assert desk.shown.face is Face.COOL and layout(desk) == first
        desk.key("Return")
    assert desk.board == board
    assert Store().scores()[Mode.CLASSIC]["beginner"].played == 0


def test_the_list_ticks_the_lessons_done_and_keeps_the_place(desk):
    desk.pick("Learn", "Lessons")
    assert [title for _, title, _ in rows(desk)] == [lesson.title for lesson in LESSONS]
    desk.key("Down", "Return")
    solve(desk, LESSONS[1])
    desk.key("Escape")
    assert (Store().settings.lessons_done, Store().settings.lesson) == ("flags", "chording")
    desk.pick("Learn", "Lessons")
    assert [done for _, _, done in rows(desk)[:3]] == ["", "✓", ""] and chosen_row(desk) == 2


def test_puzzles_are_solved_and_missed_in_a_window_that_keeps_its_size(desk, clock):
    desk.pick("Learn", "Puzzles")
    assert rows(desk)[chosen_row(desk)][0] == "Mixed"
    desk.key("Down", "Down", "Down", "Return")
    first, activity = layout(desk), desk.controller.activity
    clock.seconds += 2
    x, y = min(activity.turn.puzzle.answers)
    desk.click((x, y))
    assert desk.caption.startswith("Right, in 2.0 s. The marked numbers make a 1-1.")
    assert desk.board.split()[y][x].isdigit() and layout(desk) == first
    clock.seconds += 2
    desk.click((0, 0))
    assert layout(desk) == first and desk.caption == "Find a safe cell."
    clock.seconds += 2
    puzzle, board = activity.turn.puzzle, desk.board
    desk.click(min(puzzle.undecided - puzzle.answers))
    assert desk.caption.startswith("That was a guess. Its risk was") and desk.board == board
    assert Highlight.SAFE in desk.shown.highlights.values() and layout(desk) == first
    desk.press("Why?", desk.window.caption)
    assert "blue cells" in desk.caption and layout(desk) == first
    desk.pick("Learn", "Puzzles")
    assert ["1-1", "50% of 2", "2.0 s"] in rows(desk)
