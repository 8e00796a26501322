"""This is the benchmarks' baseline: a plain Tk window with a menu bar and an image per cell."""

import tkinter as tk

COLUMNS, ROWS, CELL = 30, 16, 32


def bare_window(root):
    """Fill `root` with an Expert grid, and return the canvas, its items and two cell images."""
    bar = tk.Menu(root, tearoff=False)
    for name in ("Game", "View", "Help"):
        menu = tk.Menu(bar, tearoff=False)
        menu.add_command(label="New")
        bar.add_cascade(label=name, menu=menu)
    root.configure(menu=bar)
    canvas = tk.Canvas(root, width=1000, height=638, highlightthickness=0)
    canvas.pack()
    photos = [tk.PhotoImage(master=root, width=CELL, height=CELL) for _ in range(2)]
    for photo, colour in zip(photos, ("#c0c0c0", "#e0e0e0"), strict=True):
        photo.put(colour, to=(0, 0, CELL, CELL))
    items = [
        canvas.create_image(24 + CELL * x, 110 + CELL * y, image=photos[0], anchor="nw")
        for y in range(ROWS)
        for x in range(COLUMNS)
    ]
    return canvas, items, photos
