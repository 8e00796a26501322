"""Inspect a playfield through its canvas items on any platform, or its pixels on X11."""

import os
from colorsys import rgb_to_hsv

import pytest

from minesweeper.gui.theme.colour_maths import rgb
from tests.screen import IS_X11


def items(canvas):
    """Return every visible item from the bottom up, with a hash of each photo's pixels."""
    photos, found = {}, [(canvas.canvasx(0), canvas.canvasy(0), canvas["background"])]
    for item in canvas.find_all():
        if canvas.itemcget(item, "state") == "hidden":
            continue
        if canvas.type(item) == "image":
            name = canvas.itemcget(item, "image")
            if name not in photos:
                photos[name] = hash(canvas.tk.call(name, "data", "-format", "png"))
            look = photos[name]
        else:
            look = canvas.itemcget(item, "fill")
        found.append((canvas.type(item), [round(value) for value in canvas.coords(item)], look))
    return found


def face_centre(playfield):
    return playfield._layout.face.centre


def cell_pixels(playfield, cell):
    """Return the photo that a cell shows, as a PPM file."""
    x, y = playfield.centre_of(cell)
    cells = set(playfield.find_withtag("cell"))
    (item,) = cells.intersection(playfield.find_overlapping(x, y, x, y))
    return pixels_of(playfield, playfield.itemcget(item, "image"))


def pixels_of(widget, photo):
    return bytes(widget.tk.call(photo, "data", "-format", "ppm"))


def timers(widget):
    """Return how many `after` timers are set."""
    return len(widget.tk.splitlist(widget.tk.call("after", "info")))


def screenshot(playfield):
    grab = pytest.importorskip("PIL.ImageGrab")
    if not IS_X11:
        pytest.skip("only a private screen is sure to show the window")
    root = playfield.winfo_toplevel()
    if not root.winfo_viewable():
        root.geometry("1900x1000+0+0")
        root.deiconify()
        root.wait_visibility()
    playfield.update()
    playfield.winfo_pointerxy()  # A round trip, after which the server has drawn everything.
    playfield.update()
    x, y = playfield.winfo_rootx(), playfield.winfo_rooty()
    box = x, y, x + playfield.winfo_width(), y + playfield.winfo_height()
    return grab.grab(box, xdisplay=os.environ["DISPLAY"])


def luminance(colour):
    shares = (value / 255 for value in rgb(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    """Return the WCAG contrast ratio of two colours."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def colours_of(ppm):
    """Return the rows of a PPM file, as lists of "#rrggbb" colours."""
    width, height = map(int, ppm.split(maxsplit=3)[1:3])
    pixels = ppm[-3 * width * height :]
    colours = ["#" + pixels[at : at + 3].hex() for at in range(0, len(pixels), 3)]
    return [colours[at : at + width] for at in range(0, len(colours), width)]


def hue_name(colour):
    """Return "red", "yellow" or "green" for a colour of that hue, and otherwise "other"."""
    hue, saturation, _value = rgb_to_hsv(*rgb(colour))
    degrees = 360 * hue
    if saturation < 0.25:
        return "other"
    if degrees < 18 or degrees > 335:
        return "red"
    if 35 < degrees < 65:
        return "yellow"
    return "green" if 90 < degrees < 175 else "other"
