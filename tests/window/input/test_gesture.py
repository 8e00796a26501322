"""These tests check the mouse's state machine, without a window."""

import random

import pytest

from minesweeper.core.record.record import Press
from minesweeper.gui.input.gesture import Button, Gesture, GestureInput, State, button_for

INPUTS = {
    "L": GestureInput.LEFT_DOWN,
    "S": GestureInput.SHIFT_LEFT_DOWN,
    "R": GestureInput.RIGHT_DOWN,
    "M": GestureInput.MIDDLE_DOWN,
    "l": GestureInput.LEFT_UP,
    "r": GestureInput.RIGHT_UP,
    "m": GestureInput.MIDDLE_UP,
}


def after(letters):
    """Feed in one input per letter: a capital presses a button, a small one releases it."""
    state, actions = State.IDLE, []
    for letter in letters:
        state, action = state.after(INPUTS[letter])
        actions += [action.name.lower()] if action else []
    return state, " ".join(actions)


@pytest.mark.parametrize(
    ("letters", "press", "actions"),
    [
        ("L", Press.CELL, ""),
        ("M", Press.BLOCK, ""),
        ("S", Press.BLOCK, ""),
        ("R", Press.NONE, "mark"),
        ("Ll", Press.NONE, "open"),
        ("LR", Press.BLOCK, ""),
        ("RL", Press.BLOCK, "mark"),
        ("Rr", Press.NONE, "mark"),
        ("LRl", Press.NONE, "chord"),
        ("RLlLlLl", Press.NONE, "mark chord chord chord"),
        ("LRr", Press.NONE, "chord"),
        ("Mm", Press.NONE, "chord"),
        ("Sl", Press.NONE, "chord"),
        ("LRrl", Press.NONE, "chord"),
        ("LRrR", Press.BLOCK, "chord"),
        ("LlLl", Press.NONE, "open open"),
        ("lrm", Press.NONE, ""),
    ],
)
def test_each_sequence_of_buttons_gives_its_gestures(letters, press, actions):
    state, made = after(letters)
    assert (state.press, made) == (press, actions)


def test_letting_go_of_every_button_always_ends_the_gesture():
    dice = random.Random(0)
    for _ in range(500):
        letters, held = "", set()
        for button in dice.choices("lrm", k=12):
            down = "S" if button == "l" and dice.random() < 0.2 else button.upper()
            letters += button if button in held else down
            held ^= {button}
        assert after(letters + "".join(dice.sample(sorted(held), len(held))))[0] is State.IDLE


def test_a_right_click_on_nothing_counts_unless_it_leads_to_a_chord():
    state, _ = State.IDLE.after(GestureInput.IDLE_RIGHT_DOWN)
    assert state.after(GestureInput.RIGHT_UP) == (State.IDLE, Gesture.WASTE)
    assert state.after(GestureInput.LEFT_DOWN) == (State.BOTH, None)


def test_ctrl_makes_a_right_click_and_macos_numbers_its_buttons_otherwise():
    def buttons(mac, tk_version, control=False):
        return [button_for(number, control, mac, tk_version) for number in (1, 2, 3, 4)]

    usual = [Button.LEFT, Button.MIDDLE, Button.RIGHT, None]
    assert buttons(False, 8.6) == buttons(True, 9.0) == usual
    assert buttons(True, 8.6) == [Button.LEFT, Button.RIGHT, Button.MIDDLE, None]
    assert buttons(True, 9.0, control=True)[0] is buttons(False, 8.6, True)[0] is Button.RIGHT
