"""These tests play the lessons and the puzzles in the window."""

from tkinter import ttk

from minesweeper.coach.lessons.lessons import LESSONS
from minesweeper.controller.scene import Face
from minesweeper.core.record.record import Verb
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.tiles import Highlight
from minesweeper.solver import probabilities
from minesweeper.store import Store


def rows(driver):
    (tree,) = driver.find(ttk.Treeview)
    return [[str(value) for value in tree.set(row).values()] for row in tree.get_children()]


def chosen_row(driver):
    (tree,) = driver.find(ttk.Treeview)
    return tree.index(*tree.selection())


def layout(driver):
    """Return the window's size, and where the buttons under the board are."""
    driver.settle()
    driver.root.update()
    buttons = driver.find(ttk.Button, driver.window.caption)
    assert len(buttons) == 3
    caption = driver.window.caption
    places = [(each.winfo_rootx() - caption.winfo_rootx(), each.winfo_width()) for each in buttons]
    return (
        driver.playfield.winfo_reqheight(),
        caption.winfo_reqwidth(),
        caption.winfo_reqheight(),
        places[1:],  # The first one changes while a hint has another step.
    )


def solve(driver, lesson):
    # Repeat, because a cell may be refused until another has made it provable.
    while not driver.caption.startswith("Well done!"):
        for cell in lesson.cells("!"):
            driver.click(cell, "R")
        for cell in lesson.look if lesson.verb is Verb.CHORD else lesson.cells("o"):
            driver.click(cell, "M" if lesson.verb is Verb.CHORD else "L")


def test_the_lessons_lead_to_a_win_while_the_task_and_the_buttons_hold_still(driver):
    driver.click((4, 4))
    board = driver.board
    driver.key("F1")
    driver.press("Start the Lessons")
    first = layout(driver)
    for lesson in LESSONS:
        assert (
            driver.caption.startswith(f"{lesson.task} {lesson.intro}") and layout(driver) == first
        )
        driver.key("h", "h")
        driver.settle()
        assert (Highlight.SAFE in driver.shown.highlights.values()) is (lesson is LESSONS[-1])
        driver.click(lesson.cells("*!")[-1])
        assert driver.caption.startswith(lesson.task) and lesson.intro not in driver.caption
        assert "X" not in driver.board and layout(driver) == first
        solve(driver, lesson)
        assert driver.shown.face is Face.COOL and layout(driver) == first
        driver.key("Return")
    assert driver.board == board
    assert Store().scores()[Mode.CLASSIC]["beginner"].played == 0


def test_the_list_ticks_the_lessons_done_and_keeps_the_place(driver):
    driver.pick("Learn", "Lessons")
    assert [title for _, title, _ in rows(driver)] == [lesson.title for lesson in LESSONS]
    driver.key("Down", "Return")
    solve(driver, LESSONS[1])
    driver.key("Escape")
    assert (Store().settings.lessons_done, Store().settings.lesson) == ("flags", "chording")
    driver.pick("Learn", "Lessons")
    assert [done for _, _, done in rows(driver)[:3]] == ["", "✓", ""] and chosen_row(driver) == 2


def solve_puzzle(driver):
    puzzle = driver.controller.activity.current.puzzle
    for cell in sorted(puzzle.goal):
        driver.click(cell, "L" if cell in puzzle.safe else "R")
    return puzzle


def test_learn_puzzles_starts_the_suggested_set_at_once(driver):
    driver.pick("Learn", "Puzzles")
    driver.settle()
    assert driver.root.title().endswith("Puzzles: Suggested") and driver.caption.startswith("Open")


def test_a_set_ends_in_a_window_of_the_same_size_with_the_list_one_click_away(driver, clock):
    driver.pick("Learn", "Choose Puzzles")
    driver.key(*["Down"] * 5, "Return")
    size = layout(driver)[:3]
    for _ in range(10):
        clock.seconds += 1
        solve_puzzle(driver)
        driver.key("m")
        assert layout(driver)[:3] == size
    assert driver.caption.startswith("You solved 10 of 10. Your rating rose by")
    driver.press("Choose Puzzles", driver.window.caption)
    assert ["1-1", "100% of 10", "1.0\xa0s"] in rows(driver)


def test_puzzles_are_solved_and_missed_in_a_window_that_keeps_its_size(driver, clock):
    driver.pick("Learn", "Choose Puzzles")
    assert rows(driver)[chosen_row(driver)][0] == "Suggested"
    driver.key(*["Down"] * 6, "Return")
    first, activity = layout(driver)[:3], driver.controller.activity
    clock.seconds += 2
    x, y = min(solve_puzzle(driver).safe)
    assert driver.caption.startswith("Right, in 2.0 s. The framed numbers make a 1-2.")
    assert driver.board.split()[y][x].isdigit() and layout(driver)[:3] == first
    clock.seconds += 2
    driver.click((0, 0))
    assert layout(driver)[:3] == first and driver.caption.startswith("Open")
    clock.seconds += 2
    puzzle, board = activity.current.puzzle, driver.board
    mine = min(puzzle.goal - puzzle.safe)
    driver.click(mine)
    assert driver.caption.startswith("That one is a mine.") and driver.board == board
    assert driver.shown.clicks == {mine: Highlight.WRONG} and layout(driver)[:3] == first
    driver.press("Why?", driver.window.caption)
    assert "● blue cells" in driver.caption and layout(driver)[:3] == first
    driver.pick("Learn", "Choose Puzzles")
    assert ["1-2", "50% of 2", "2.0\xa0s"] in rows(driver)


def test_a_sprint_counts_down_and_ends_with_its_score(driver, clock):
    driver.pick("Learn", "Choose Puzzles")
    driver.key("Down", "Down", "Down", "Return")
    driver.settle()
    sprint = driver.controller.activity
    assert driver.shown.seconds == 60
    odds = probabilities(sprint.clearing.state.position)
    driver.click(min(odds, key=odds.get))
    assert driver.caption.startswith(f"Score: {sprint.score}")
    clock.seconds += 60
    driver.until(lambda: driver.caption.startswith("Time is up."))
    assert driver.shown.seconds == 0
    driver.press("Sprint Again", driver.window.caption)
    assert driver.shown.seconds == 60
