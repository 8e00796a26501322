"""Test each effect on a clock that the test controls."""

import time
from random import Random

import pytest

from minesweeper.controller.scene import NEW_GAME, AnimationTrigger
from minesweeper.core.rules.field import LEVELS, Field
from minesweeper.core.rules.tiles import EXPLODED, MINE, Highlight
from minesweeper.gui.playfield import Playfield
from tests.playfield.scenes import game_scenes
from tests.playfield.screenshots import cell_pixels, items, pixels_of, timers

FIELD = LEVELS["beginner"]
GAME = game_scenes(FIELD)
# The scene before, the scene after, the trigger, and the seconds that the effect may take.
MOMENTS = {
    "opening": (GAME.fresh, GAME.opened, GAME.click, 0.25),
    "flag": (GAME.opened, GAME.flagged, GAME.flag, 0.4),
    "new game": (GAME.lost, GAME.fresh, NEW_GAME, 0.6),
    "win": (GAME.flagged, GAME.won, GAME.click, 3),
    "loss": (GAME.flagged, GAME.lost, GAME.hit, 3),
}


def begin(make_playfield, moment, theme="meadow"):
    before, after, trigger, _ = MOMENTS[moment]
    playfield = make_playfield(FIELD, 16, theme)
    playfield.show(before)
    playfield.show(after, trigger)
    return playfield


def picture_without_animations(make_playfield, scene, size=16, theme="meadow"):
    """Return the canvas items of a playfield that shows `scene` with animations off."""
    playfield = make_playfield(scene.field, size, theme)
    playfield.animations = False
    playfield.show(scene)
    picture = items(playfield)
    playfield.destroy()
    return picture


def face(playfield):
    item = playfield.find_withtag("header")[-1]
    photo = playfield.itemcget(item, "image")
    return playfield.coords(item), playfield.tk.call(photo, "data", "-format", "png")


def pictures_during_a_pulse(playfield):
    """Return the pictures during one pulse of the skull. One of them has no glow."""
    pictures = []
    for _ in range(20):
        playfield.advance(0.1)
        pictures.append(items(playfield))
    return pictures


@pytest.mark.parametrize("theme", ["meadow", "classic"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_an_effect_moves_then_ends_on_the_picture_without_animations(make_playfield, moment, theme):
    _, after, _, seconds = MOMENTS[moment]
    final = picture_without_animations(make_playfield, after, theme=theme)
    playfield = begin(make_playfield, moment, theme)
    playfield.advance(0.06)
    assert items(playfield) != final
    assert timers(playfield) == 1
    playfield.advance(seconds - 0.06)
    if (moment, theme) == ("loss", "meadow"):
        assert final in pictures_during_a_pulse(playfield)
    else:
        assert items(playfield) == final
        assert timers(playfield) == 0


@pytest.mark.parametrize("moment", MOMENTS)
def test_with_animations_off_nothing_moves(make_playfield, moment):
    before, after, trigger, _ = MOMENTS[moment]
    playfield = make_playfield(FIELD)
    playfield.animations = False
    playfield.show(before)
    playfield.show(after, trigger)
    assert timers(playfield) == 0
    assert items(playfield) == picture_without_animations(make_playfield, after)


@pytest.mark.parametrize(
    "moment, elapsed",
    [
        *((moment, 0.04) for moment in MOMENTS),
        ("loss", 1.1),
        pytest.param("win", 1.1, marks=pytest.mark.slow),
    ],
)
def test_an_interruption_leaves_nothing_behind(make_playfield, moment, elapsed):
    after, other = MOMENTS[moment][1], game_scenes(Field(10, 8, 9)).opened
    interruptions = [
        (
            lambda it: (it.show(GAME.fresh, NEW_GAME), it.advance(0.6)),
            picture_without_animations(make_playfield, GAME.fresh),
        ),
        (
            lambda it: (it.show(other), it.fit(other.field, 16)),
            picture_without_animations(make_playfield, other),
        ),
        (lambda it: it.fit(FIELD, 21), picture_without_animations(make_playfield, after, 21)),
        (
            lambda it: it.use_look("steel"),
            picture_without_animations(make_playfield, after, theme="steel"),
        ),
        (lambda it: it.set_minimised(True), picture_without_animations(make_playfield, after)),
        (
            lambda it: setattr(it, "animations", False),
            picture_without_animations(make_playfield, after),
        ),
        (
            lambda it: it.show(after._replace(paused=True)),
            picture_without_animations(make_playfield, after._replace(paused=True)),
        ),
    ]
    for interrupt, expected in interruptions:
        playfield = begin(make_playfield, moment)
        playfield.advance(elapsed)
        interrupt(playfield)
        assert items(playfield) == expected
        playfield.destroy()
        assert timers(playfield) == 0


def test_the_clicked_cell_is_readable_at_once(make_playfield):
    playfield = make_playfield(FIELD)
    index = next(index for index, tile in enumerate(GAME.won.tiles) if tile == 2)
    tiles = GAME.fresh.tiles[:index] + b"\2" + GAME.fresh.tiles[index + 1 :]
    playfield.show(GAME.fresh)
    playfield.show(GAME.fresh._replace(tiles=tiles), AnimationTrigger(FIELD.cell_at(index)))
    two = playfield.tile_picture(2, 16)
    assert cell_pixels(playfield, FIELD.cell_at(index)) == pixels_of(playfield, two)


def test_hovering_and_the_clock_do_not_disturb_an_effect(make_playfield):
    calm, busy = begin(make_playfield, "loss"), begin(make_playfield, "loss")
    for playfield in (calm, busy):
        playfield.advance(0.4)
    busy.show(GAME.lost._replace(hover=(0, 0), seconds=9, highlights={(4, 4): Highlight.SAFE}))
    busy.show(GAME.lost)
    assert items(busy) == items(calm)


def test_the_effects_of_a_loss_come_in_order(make_playfield):
    playfield = begin(make_playfield, "loss")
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


def test_a_loss_with_667_mines_is_over_in_three_seconds(make_playfield):
    game = game_scenes(Field(30, 24, 667))
    playfield = make_playfield(game.lost.field, 8)
    playfield.show(game.flagged)
    playfield.show(game.lost, game.hit)
    playfield.advance(2.95)
    assert not playfield.find_withtag("particle")
    assert (
        items(playfield)[:-2] == picture_without_animations(make_playfield, game.lost, 8)[:-2]
    )  # All but the pulsing face.


def test_the_skull_pulses_alone_and_rests_while_minimised(make_playfield):
    playfield = make_playfield(FIELD)
    playfield.show(GAME.lost)
    pale = items(playfield)
    playfield.advance(0.9)
    assert sum(old != new for old, new in zip(pale, items(playfield), strict=True)) == 1
    playfield.set_minimised(True)
    assert timers(playfield) == 0
    playfield.set_minimised(False)
    assert timers(playfield) == 1


def test_undoing_and_redoing_a_loss_makes_no_strobe(make_playfield):
    playfield = make_playfield(FIELD)
    playfield.show(GAME.flagged)
    plain, flashes = cell_pixels(playfield, FIELD.centre), 0
    for _ in range(20):
        playfield.show(GAME.lost, GAME.hit)
        flashes += cell_pixels(playfield, FIELD.centre) != plain
        playfield.advance(0.025)
        playfield.show(GAME.flagged)
        playfield.advance(0.025)
    assert 1 <= flashes <= 3


def test_any_order_of_scenes_and_triggers_ends_on_the_right_picture(make_playfield):
    chance, playfield = Random(5), make_playfield(FIELD)
    scenes = [*GAME[:5], *game_scenes(FIELD, seed=2)[:5]]
    for _ in range(12):
        for _ in range(8):
            scene = chance.choice(scenes)._replace(
                hover=(chance.randrange(-1, 10), 3), paused=chance.random() < 0.1
            )
            playfield.show(scene, chance.choice([None, NEW_GAME, GAME.click, GAME.flag, GAME.hit]))
            playfield.advance(chance.choice([0, 0.03, 0.2]))
        playfield.now += 3
        playfield.animator.step()
        ours, theirs = items(playfield), picture_without_animations(make_playfield, scene)
        assert len(ours) == len(theirs)
        pulsing = timers(playfield)
        assert sum(item not in theirs for item in ours) <= pulsing


def test_items_and_images_do_not_pile_up(make_playfield):
    playfield = make_playfield(FIELD)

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


def test_a_frame_is_painted_before_the_next_is_scheduled(make_playfield):
    """Otherwise, on a slow screen, a frame is always due and `update` never returns."""
    playfield, booked = begin(make_playfield, "win"), []
    playfield.after_idle(lambda: booked.append(timers(playfield)))
    playfield.tk.call("after", 30)
    playfield.update()
    assert booked == [0]
    assert timers(playfield) == 1
