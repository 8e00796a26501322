"""These tests check that text grows with the zoom, and cells with the desktop's scale."""

from tkinter import ttk
from tkinter.font import Font


def text_heights(driver):
    """Return the height of a line of the caption, and of its button."""
    driver.settle()
    driver.root.update()
    font = Font(driver.root, driver.window.caption.text.cget("font"))
    (button,) = driver.find(ttk.Button, driver.window.caption)
    return font.metrics("linespace"), button.winfo_height()


def test_text_and_buttons_grow_with_the_cells_and_stay_on_the_screen(open_driver, root):
    driver = open_driver(zoom=None)
    usual, cell = text_heights(driver), driver.playfield.cell_size
    driver.key(*["Control+plus"] * 8)
    growth = driver.window.placement.text_zoom
    assert growth > 1.5
    for large, small in zip(text_heights(driver), usual, strict=True):
        assert large >= 0.85 * growth * small
    assert driver.playfield.cell_size > 1.5 * cell
    driver.until(lambda: root.winfo_rooty() + root.winfo_height() <= root.winfo_screenheight())
    driver.key("Control+0")
    assert text_heights(driver) == usual


def test_a_desktop_at_200_percent_has_larger_cells(open_driver, root):
    usual = root.tk.call("tk", "scaling")
    root.tk.call("tk", "scaling", 2 * 96 / 72)
    try:
        driver = open_driver("*.. ... ...", zoom=None)
        driver.settle()
        assert driver.playfield.cell_size >= 64 or root.winfo_screenheight() < 1080
        assert driver.window.placement.text_zoom == 1
    finally:
        root.tk.call("tk", "scaling", usual)


def test_a_window_that_a_puzzle_widened_gets_narrow_again_with_the_zoom(open_driver):
    driver = open_driver(zoom=200)
    driver.pick("Learn", "Puzzles")
    driver.settle()
    driver.key("Control+plus", "Control+plus")
    driver.settle()
    zoomed_in = driver.root.winfo_reqwidth()
    driver.key("Control+minus", "Control+minus")
    driver.settle()
    assert driver.root.winfo_reqwidth() < zoomed_in
