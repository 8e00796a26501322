"""These tests use a review in the window: its playback, timeline and side panel."""

import re
from gettext import NullTranslations
from random import Random
from tkinter import ttk

import pytest

from minesweeper import Board
from minesweeper.coach.review.groups import groups_of
from minesweeper.controller.review import analysis
from minesweeper.controller.scene import Face
from minesweeper.core.metrics.catalogue import METRICS
from minesweeper.core.record.record import Move, Point, Press, Record, Verb
from minesweeper.core.rules.tiles import Highlight
from minesweeper.gui.desktop.fonts import BUTTON_FONT, line_height, text_width
from minesweeper.gui.panels.review.bar import TimelineBar
from minesweeper.language import translation
from minesweeper.store import Store
from tests.reviews import slow_win

# The click at 1 s is a forced guess.
OPENS = ((0, (1, 0)), (1000, (2, 0)), (2000, (4, 1)), (4000, (0, 1)))
RECORD = Record(
    Board.parse("*...*\n.....\n*...*"),
    tuple(Move(ms, Verb.OPEN, cell) for ms, cell in OPENS),
    (Point(0, 24, 8), Point(900, 40, 8, Press.CELL), Point(1000, 40, 8)),
)


@pytest.fixture
def watching(open_driver):
    return open_driver(record=RECORD)


def test_a_replay_runs_by_the_clock_at_its_speed(watching, clock):
    driver = watching
    assert driver.board == "HHHHH HHHHH HHHHH"
    clock.seconds += 1.35
    driver.until(lambda: driver.shown.pressed == {(2, 0)})
    assert (driver.shown.face, driver.shown.seconds) == (Face.SURPRISED, 1)
    assert driver.shown.path[-1] == RECORD.path[1]
    driver.key(*["Up"] * 9)
    clock.seconds += 0.25
    driver.until(lambda: driver.shown.seconds == 3)
    driver.key("space")
    clock.seconds += 9
    driver.until(lambda: not driver.timers)
    assert driver.shown.seconds == 3


def test_stepping_seeking_and_the_odds(watching):
    driver = watching
    driver.key("Right", "Right", "Left")
    assert driver.board == "H1HHH HHHHH HHHHH"
    driver.key("o")
    driver.settle()
    assert driver.shown.odds[0, 0] == pytest.approx(0.2)
    graph = driver.window.review.bar.graph
    graph.event_generate("<ButtonPress-1>", x=graph.winfo_width(), y=5)
    assert (driver.shown.face, driver.shown.counter) == (Face.COOL, 0)


def test_seeking_leaves_an_unchanged_side_panel_alone(watching):
    driver, body = watching, watching.window.review.side.body
    driver.key("Right", "Right")
    driver.until(lambda: not driver.timers)
    items = body.find_withtag("drawn")
    graph = driver.window.review.bar.graph
    graph.event_generate("<ButtonPress-1>", x=graph.winfo_width(), y=5)
    assert driver.shown.face == Face.COOL
    assert items and body.find_withtag("drawn") == items


def test_a_replays_board_can_be_played(watching):
    watching.key("F3")
    assert watching.shown.highlights == {(1, 0): Highlight.START} and watching.window.review is None
    assert watching.controller.activity.play.board == RECORD.board


def test_watching_never_disturbs_the_game_under_way(driver, clock):
    driver.lose()
    driver.key("F2")
    driver.click((4, 4))
    board = driver.board
    driver.key("Control+r", "o", "End", "Control+z", "h")
    driver.click((0, 0))
    driver.click("face")
    clock.seconds += 30
    driver.key("Escape")
    game = driver.controller.activity.game
    assert (driver.board, game.paused, game.ms, game.conditions.helped) == (board, True, 0, False)


def texts(canvas, tag):
    return [canvas.itemcget(item, "text").replace("\xa0", " ") for item in canvas.find_withtag(tag)]


def analysed(driver):
    driver.until(lambda: driver.controller.activity.analysis.is_done)
    driver.settle()
    driver.root.update()
    return driver.window.review


def click(driver, canvas, tag, number=0):
    """Click a canvas item, and wait for what that shows."""
    left, top, right, bottom = canvas.bbox(canvas.find_withtag(tag)[number])
    x, y = (left + right) // 2, (top + bottom) // 2 - int(canvas.canvasy(0))
    canvas.event_generate("<ButtonPress-1>", x=x, y=y)
    canvas.event_generate("<B1-Motion>", x=x + 1, y=y)
    driver.settle()


@pytest.mark.parametrize("place", ["badge", "title"])
def test_a_click_on_a_moment_stops_before_its_move_and_explains_it(watching, place):
    driver, review = watching, analysed(watching)
    assert texts(review.bar.graph, "badge") == ["%"]
    assert texts(review.side.body, "title") == ["Forced guess, 20% risk"]
    click(driver, review.bar.graph if place == "badge" else review.side.body, place)
    assert "circled cell" in "".join(texts(review.side.body, "card"))
    assert driver.board == "H1HHH HHHHH HHHHH"


def test_after_a_loss_the_result_and_the_summary_are_in_view_with_the_losing_move(driver):
    driver.lose()
    size, place = driver.playfield.cell_size, driver.playfield.centre_of((0, 0))
    driver.key("Control+r")
    side = analysed(driver).side
    assert texts(side.head, "result")[0].startswith("Lost after") and texts(side.head, "text")
    assert side.head.bbox("all")[3] <= side.head.winfo_height()
    _left, top, _right, bottom = side.body.bbox("card")
    assert side.body.canvasy(0) <= top and bottom <= side.body.canvasy(side.body.winfo_height())
    assert (driver.playfield.cell_size, driver.playfield.centre_of((0, 0))) == (size, place)


def test_the_buttons_hold_still_through_a_proof(driver):
    driver.lose()
    driver.key("Control+r")
    review, places, cards = analysed(driver), set(), set()
    for _step in range(4):
        driver.key("h")
        driver.root.update()
        buttons = driver.find(ttk.Button, driver.root)
        places.add(tuple((button.winfo_rootx(), button.winfo_rooty()) for button in buttons))
        cards.add(tuple(texts(review.side.body, "card")))
    assert len(places) == 1 < len(cards)


def test_tab_reaches_every_button_and_the_list(driver):
    driver.lose()
    driver.key("Control+r")
    review, reached = analysed(driver), [driver.playfield]
    while (following := reached[-1].tk_focusNext()) is not driver.playfield:
        reached.append(following)
    buttons = driver.find(ttk.Button, review.bar) + driver.find(ttk.Button, review.side)
    assert len(buttons) > 8 and {*buttons, review.side.body} <= set(reached)


def test_a_part_of_the_time_is_chosen_by_a_click_or_by_the_arrow_keys(open_driver):
    driver = open_driver(record=slow_win())
    review = analysed(driver)
    body = review.side.body
    click(driver, body, "part", texts(body, "part").index("Looking for an easy move"))
    assert driver.playfield.find_withtag("heat") and review.bar.graph.find_withtag("span")
    assert "Worst cases" in texts(body, "heading")
    body.focus_force()
    driver.until(lambda: body.find_withtag("focus"))
    body.event_generate("<Down>")
    body.event_generate("<Down>")
    assert len(driver.playfield.find_withtag("wasted")) == 1
    driver.press("Back to Moments", review.side)
    assert "Moments" in texts(body, "heading") and not driver.playfield.find_withtag("traces")


def test_clicking_shows_a_dot_for_each_useful_click_and_no_heat(open_driver):
    driver = open_driver(record=slow_win())
    body = analysed(driver).side.body
    click(driver, body, "part", texts(body, "part").index("Clicking"))
    count = {tag: len(driver.playfield.find_withtag(tag)) for tag in ("heat", "click", "wasted")}
    assert count == {"heat": 0, "click": len(slow_win().moves) - 1, "wasted": 0}


def test_the_path_button_draws_every_click(open_driver):
    driver = open_driver(record=slow_win())
    driver.press("Path", analysed(driver).bar)
    count = {tag: len(driver.playfield.find_withtag(tag)) for tag in ("route", "click", "wasted")}
    assert count == {"route": 1, "click": len(slow_win().moves) - 1, "wasted": 1}


def test_the_text_grows_with_the_zoom(open_driver):
    driver = open_driver(record=RECORD, zoom=None)
    head = analysed(driver).side.head
    usual = head.bbox("result")
    driver.key(*["Control+plus"] * 4)
    assert head.bbox("result")[2] > 1.3 * usual[2]


class Respelled(NullTranslations):
    """This catalogue respells every word of a message, apart from its fields and its markup."""

    def __init__(self, respell):
        super().__init__()
        self._respell = respell

    def gettext(self, message):
        pattern = r"({.*?}|<.*?>)|[A-Za-z]{2,} ?"
        return re.sub(pattern, lambda found: found[1] or self._respell(found[0]), message)

    def pgettext(self, _context, message):
        return self.gettext(message)


@pytest.mark.parametrize(
    "respell",
    [lambda word: "w" * round(0.4 * len(word)) + word, lambda word: "雷区"[: len(word) // 2]],
    ids=["longer", "without spaces"],
)
def test_translated_text_stays_inside_its_panel_and_its_button(open_driver, monkeypatch, respell):
    monkeypatch.setattr(translation, "_catalogue", Respelled(respell))
    driver = open_driver(record=slow_win())
    review = analysed(driver)
    assert "Moments" not in texts(review.side.body, "heading")
    for key in ("End", "m", "h", "w", "w", "w", "m", "f"):
        driver.key(key)
        analysed(driver)
        for canvas in (review.side.head, review.side.body, review.side.foot, review.bar.graph):
            for item in canvas.find_all():
                if canvas.type(item) == "text":
                    left, _top, right, _bottom = canvas.bbox(item)
                    assert 0 <= left <= right <= canvas.winfo_width(), canvas.itemcget(item, "text")
        for button in driver.find(ttk.Button, review.bar) + driver.find(ttk.Button, review.side):
            if not button["image"]:
                assert text_width(button, button["text"], BUTTON_FONT) < button.winfo_width()


def test_under_a_small_board_the_buttons_keep_their_size_and_stay_with_the_timeline(open_driver):
    driver = open_driver(record=slow_win(), zoom=100)
    bar = analysed(driver).bar
    assert line_height(bar, BUTTON_FONT) == line_height(bar)
    tops = [button.winfo_y() for button in driver.find(ttk.Button, bar)]
    assert min(tops) == bar.graph.winfo_height()


def playback_buttons(driver):
    """Return the first four buttons under the board, and the keys that they show."""
    buttons = driver.find(ttk.Button, analysed(driver).bar)[:4]
    labels = [button.key_label for button in buttons]
    return buttons, [label.cget("text") for label in labels if label.winfo_ismapped()]


def test_the_playback_buttons_show_their_keys_beside_their_symbols(open_driver):
    buttons, keys = playback_buttons(open_driver(record=slow_win(), zoom=150))
    assert keys == ["Left", "Space", "Right", "S"]
    assert all(button.winfo_width() >= button.winfo_reqwidth() for button in buttons)
    assert len({button.winfo_y() for button in buttons[:3]}) == 1


def test_the_playback_buttons_stay_in_one_row_where_their_keys_have_no_room(open_driver):
    buttons, keys = playback_buttons(open_driver(record=slow_win(), zoom=100))
    assert keys == [] and len({button.winfo_y() for button in buttons[:3]}) == 1


def test_a_window_that_opens_on_a_replay_has_no_more_rows_of_buttons_than_it_needs(
    open_driver, root, monkeypatch
):
    """Extra rows would take their height from the board, on a small screen."""
    record = Record(Board.parse("*" + "." * 29), (Move(0, Verb.OPEN, (5, 0)),))
    heights, deiconify = [], root.deiconify

    def note_height_and_show():
        heights.extend(bar.least_height for bar in root.grid_slaves() if type(bar) is TimelineBar)
        deiconify()

    with monkeypatch.context() as not_yet_shown:
        not_yet_shown.setattr(root, "winfo_width", lambda: 1)
        not_yet_shown.setattr(root, "deiconify", note_height_and_show)
        driver = open_driver(record=record)
    assert heights == [analysed(driver).bar.least_height]


def test_the_buttons_fit_the_bar_even_if_it_is_laid_out_before_it_is_shown(driver, monkeypatch):
    monkeypatch.setattr(TimelineBar, "winfo_ismapped", lambda _bar: False)
    driver.lose()
    driver.key("Control+r")
    bar = analysed(driver).bar
    rights = [button.winfo_x() + button.winfo_width() for button in driver.find(ttk.Button, bar)]
    assert max(rights) <= bar.winfo_width()


def test_the_figures_follow_the_replay_and_explain_themselves(watching):
    driver, side = watching, analysed(watching).side
    size = driver.playfield.cell_size
    driver.press("All Figures", side)
    driver.root.update()
    assert texts(side.body, "heading") == ["Speed", "Efficiency", "Clicks", "Board"]
    assert texts(side.body, "value0") == ["0.00 s"]
    driver.key("End")
    assert texts(side.body, "value0") == ["4.00 s"]
    x, y = side.body.coords("value0")
    side.body.event_generate("<Motion>", x=x, y=y + 2)
    assert texts(side.foot, "meaning") == [METRICS["seconds"].meaning]
    driver.key("e", "e", "e")
    assert texts(side.foot, "meaning") == [METRICS["bbbv_per_second"].meaning]
    assert driver.playfield.cell_size == size
    driver.key("Escape")
    assert not side.winfo_exists()


def test_closing_frees_the_fonts_and_the_images_at_once(watching):
    review, tcl = analysed(watching), watching.root.tk
    font, icon = str(review.side.head.pen.heading), watching.find(ttk.Button, review.bar)[0]
    image = str(icon["image"][0])
    watching.key("Escape")
    assert font not in map(str, tcl.splitlist(tcl.call("font", "names")))
    assert image not in map(str, watching.root.image_names())


def test_without_a_best_game_there_is_no_graph(watching):
    assert not analysed(watching).bar.graph.find_withtag("curve")


def test_the_graph_shows_the_gap_to_the_best_game(open_driver, monkeypatch):
    faster = RECORD._replace(moves=tuple(move._replace(ms=move.ms // 4) for move in RECORD.moves))
    monkeypatch.setattr(Store, "best_game", lambda *_: faster)
    driver = open_driver(record=RECORD, zoom=300)
    graph = analysed(driver).bar.graph
    driver.key("End")
    heights = graph.coords("curve")[1::2]
    assert heights[-1] > heights[0]  # Behind is below.
    assert texts(graph, "gap") == ["3.0 s behind your best"]
    assert {"1 s\nahead", "3 s\nbehind", "0 s"} <= set(texts(graph, "axis"))


def test_random_keys_and_clicks_never_leave_the_chosen_row_unexplained(open_driver):
    driver, random = open_driver(record=slow_win()), Random(1)
    review = analysed(driver)
    for _step in range(150):
        if random.random() < 0.6:
            driver.key(random.choice([*"mmbwwzlhgofes", "space", "Left", "End"]))
        else:
            canvas = random.choice((review.side.body, review.bar.graph))
            x, y = random.randrange(canvas.winfo_width()), random.randrange(canvas.winfo_height())
            canvas.event_generate("<Motion>", x=x, y=y)
            canvas.event_generate("<ButtonPress-1>", x=x, y=y)
        driver.settle()
        model = driver.controller.activity.review_model()
        if model.stops.current is not None and not model.figures:
            assert "".join(texts(review.side.body, "card")).strip()


def test_the_window_grows_until_a_beginner_review_does_not_scroll(open_driver, root, monkeypatch):
    if root.winfo_screenheight() < 1080:
        pytest.skip("the screen is too small")
    monkeypatch.setattr(analysis, "groups_of", lambda *game: list(groups_of(*game))[:1] * 7)
    driver = open_driver(record=slow_win())
    body = analysed(driver).side.body
    board_height, heights = driver.playfield.winfo_height(), set()
    for key in ("End", "m", "m", "End"):
        driver.key(key)
        analysed(driver)
        assert body.y <= body.winfo_height() and driver.playfield.winfo_height() == board_height
        heights.add(root.winfo_height())
    assert len(heights) == 1
