"""Each effect, stepped by a fake clock."""

import time
from random import Random

import pytest

from minesweeper.controller.scene import NEW_GAME, AnimationTrigger
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import EXPLODED, MINE, Highlight
from minesweeper.gui.playfield import Playfield
from tests.playfield.scenes import story
from tests.playfield.screenshots import cell_pixels, items, pixels_of, timers

FIELD = LEVELS["beginner"]
GAME = story(FIELD)
# The scene before, the scene after, the cue, and the seconds that the effect may take.
MOMENTS = {
    "opening": (GAME.fresh, GAME.opened, GAME.click, 0.25),
    "flag": (GAME.opened, GAME.flagged, GAME.flag, 0.4),
    "new game": (GAME.lost, GAME.fresh, NEW_GAME, 0.6),
    "win": (GAME.flagged, GAME.won, GAME.click, 3),
    "loss": (GAME.flagged, GAME.lost, GAME.hit, 3),
}


def begin(stepped, moment, theme="meadow"):
    before, after, trigger, _ = MOMENTS[moment]
    playfield = stepped(FIELD, 16, theme)
    playfield.show(before)
    playfield.show(after, trigger)
    return playfield


def still(stepped, scene, size=16, theme="meadow"):
    """The picture of a playfield that has never moved."""
    playfield = stepped(scene.field, size, theme)
    playfield.animations = False
    playfield.show(scene)
    picture = items(playfield)
    playfield.destroy()
    return picture


def face(playfield):
    item = playfield.find_withtag("header")[-1]
    photo = playfield.itemcget(item, "image")
    return playfield.coords(item), playfield.tk.call(photo, "data", "-format", "png")


def advance_to_a_pale_skull(playfield):
    """The pulse never ends, but it passes through the picture at rest."""
    pictures = []
    for _ in range(20):
        playfield.advance(0.1)
        pictures.append(items(playfield))
    return pictures


@pytest.mark.parametrize("theme", ["meadow", "classic"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_an_effect_moves_then_ends_on_the_picture_without_animations(stepped, moment, theme):
    _, after, _, seconds = MOMENTS[moment]
    final = still(stepped, after, theme=theme)
    playfield = begin(stepped, moment, theme)
    playfield.advance(0.06)
    assert items(playfield) != final
    assert timers(playfield) == 1
    playfield.advance(seconds - 0.06)
    if (moment, theme) == ("loss", "meadow"):
        assert final in advance_to_a_pale_skull(playfield)
    else:
        assert items(playfield) == final
        assert timers(playfield) == 0


@pytest.mark.parametrize("moment", MOMENTS)
def test_with_animations_off_nothing_moves(stepped, moment):
    before, after, trigger, _ = MOMENTS[moment]
    playfield = stepped(FIELD)
    playfield.animations = False
    playfield.show(before)
    playfield.show(after, trigger)
    assert timers(playfield) == 0
    assert items(playfield) == still(stepped, after)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("elapsed", [0.04, 1.1])
def test_an_interruption_leaves_nothing_behind(stepped, moment, elapsed):
    after, other = MOMENTS[moment][1], story(Field(10, 8, 9)).opened
    interruptions = [
        (lambda it: (it.show(GAME.fresh, NEW_GAME), it.advance(0.6)), still(stepped, GAME.fresh)),
        (lambda it: (it.show(other), it.fit(other.field, 16)), still(stepped, other)),
        (lambda it: it.fit(FIELD, 21), still(stepped, after, 21)),
        (lambda it: it.wear("steel"), still(stepped, after, theme="steel")),
        (lambda it: it.set_minimised(True), still(stepped, after)),
        (lambda it: setattr(it, "animations", False), still(stepped, after)),
        (
            lambda it: it.show(after._replace(paused=True)),
            still(stepped, after._replace(paused=True)),
        ),
    ]
    for interrupt, expected in interruptions:
        playfield = begin(stepped, moment)
        playfield.advance(elapsed)
        interrupt(playfield)
        assert items(playfield) == expected
        playfield.destroy()
        assert timers(playfield) == 0


def test_the_clicked_cell_is_readable_at_once(stepped):
    playfield = stepped(FIELD)
    index = next(index for index, tile in enumerate(GAME.won.tiles) if tile == 2)
    tiles = GAME.fresh.tiles[:index] + b"\2" + GAME.fresh.tiles[index + 1 :]
    playfield.show(GAME.fresh)
    playfield.show(GAME.fresh._replace(tiles=tiles), AnimationTrigger(FIELD.cell_at(index)))
    two = playfield.tile_picture(2, 16)
    assert cell_pixels(playfield, FIELD.cell_at(index)) == pixels_of(playfield, two)


def test_hovering_and_the_clock_do_not_disturb_an_effect(stepped):
    calm, busy = begin(stepped, "loss"), begin(stepped, "loss")
    for playfield in (calm, busy):
        playfield.advance(0.4)
    busy.show(GAME.lost._replace(hover=(0, 0), seconds=9, highlights={(4, 4): Highlight.SAFE}))
    busy.show(GAME.lost)
    assert items(busy) == items(calm)


def test_the_loss_tells_its_story_in_order(stepped):
    playfield = begin(stepped, "loss")
    mines = [FIELD.cell_at(index) for index, tile in enumerate(GAME.lost.tiles) if tile == MINE]
    mine, hit = (playfield.tile_picture(tile, 16) for tile in (MINE, EXPLODED))
    dead, point = face(playfield), playfield.point_at(40, 90)

    def shown():
        return sum(cell_pixels(playfield, cell) == pixels_of(playfield, mine) for cell in mines)

    playfield.advance(0.02)
    assert cell_pixels(playfield, GAME.hit.origin) == pixels_of(playfield, hit)
    assert (len(playfield.find_withtag("particle")), shown()) == (30, 0)
    assert playfield.canvasx(0) != 0
    assert playfield.point_at(40, 90) == point
    playfield.advance(0.7)
    assert 0 < shown() < len(mines)
    assert not playfield.find_withtag("glow")
    playfield.advance(0.7)
    assert len({cell_pixels(playfield, cell) for cell in mines}) == 1
    assert cell_pixels(playfield, GAME.hit.origin) == pixels_of(playfield, hit)
    assert playfield.find_withtag("glow")
    assert face(playfield) == dead
    faces = {face(playfield)[1] for _ in range(40) if not playfield.advance(0.02)}
    assert len(faces) >= 10


def test_a_loss_with_667_mines_is_over_in_three_seconds(stepped):
    game = story(Field(30, 24, 667))
    playfield = stepped(game.lost.field, 8)
    playfield.show(game.flagged)
    playfield.show(game.lost, game.hit)
    playfield.advance(2.95)
    assert not playfield.find_withtag("particle")
    assert items(playfield)[:-2] == still(stepped, game.lost, 8)[:-2]  # All but the pulsing face.


def test_the_skull_pulses_alone_and_rests_while_minimised(stepped):
    playfield = stepped(FIELD)
    playfield.show(GAME.lost)
    pale = items(playfield)
    playfield.advance(0.9)
    assert sum(old != new for old, new in zip(pale, items(playfield), strict=True)) == 1
    playfield.set_minimised(True)
    assert timers(playfield) == 0
    playfield.set_minimised(False)
    assert timers(playfield) == 1


def test_undoing_and_redoing_a_loss_makes_no_strobe(stepped):
    playfield = stepped(FIELD)
    playfield.show(GAME.flagged)
    plain, flashes = cell_pixels(playfield, FIELD.centre), 0
    for _ in range(20):
        playfield.show(GAME.lost, GAME.hit)
        flashes += cell_pixels(playfield, FIELD.centre) != plain
        playfield.advance(0.025)
        playfield.show(GAME.flagged)
        playfield.advance(0.025)
    assert 1 <= flashes <= 3


def test_any_order_of_scenes_and_cues_ends_on_the_right_picture(stepped):
    chance, playfield = Random(5), stepped(FIELD)
    scenes = [*GAME[:5], *story(FIELD, seed=2)[:5]]
    for _ in range(12):
        for _ in range(8):
            scene = chance.choice(scenes)._replace(
                hover=(chance.randrange(-1, 10), 3), paused=chance.random() < 0.1
            )
            playfield.show(scene, chance.choice([None, NEW_GAME, GAME.click, GAME.flag, GAME.hit]))
            playfield.advance(chance.choice([0, 0.03, 0.2]))
        playfield.now += 3
        playfield.animator.step()
        ours, theirs = items(playfield), still(stepped, scene)
        assert len(ours) == len(theirs)
        pulsing = timers(playfield)
        assert sum(item not in theirs for item in ours) <= pulsing


def test_items_and_images_do_not_pile_up(stepped):
    playfield = stepped(FIELD)

    def play_and_drag():
        for size in range(8, 48):
            playfield.fit(FIELD, size, margin=size)
        for moment in MOMENTS.values():
            playfield.show(moment[0])
            playfield.show(*moment[1:3])
            playfield.advance(0.4)
        playfield.show(GAME.fresh)
        return len(playfield.find_all()), len(playfield.image_names())

    play_and_drag()
    assert play_and_drag() == play_and_drag()


def test_on_the_real_clock_an_effect_runs_by_itself_and_the_timer_stops(root):
    playfield = Playfield(root)
    playfield.show(GAME.fresh)
    playfield.show(GAME.opened, GAME.click)
    midway, deadline = items(playfield), time.monotonic() + 10
    while timers(root) and time.monotonic() < deadline:
        root.update()
    assert timers(root) == 0
    assert items(playfield) != midway


def test_a_frame_is_painted_before_the_next_is_booked(stepped):
    """Otherwise, on a slow screen, a frame is always due and `update` never returns."""
    playfield, booked = begin(stepped, "win"), []
    playfield.after_idle(lambda: booked.append(timers(playfield)))
    playfield.tk.call("after", 30)
    playfield.update()
    assert booked == [0]
    assert timers(playfield) == 1
