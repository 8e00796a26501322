"""Open the pages of Statistics for tests, and read what they show."""

from tests.window.support.driver import descendants


def statistics(driver, title="Overview"):
    """Open Statistics on a page, and return the dialog once the page has all its figures."""
    driver.pick("Game", "Statistics")
    dialog = driver.dialog
    driver.until(lambda: dialog.page is not None)
    turn_to(driver, title)
    # While Tk thinks that the pointer is elsewhere, it sends all motion to the dialog itself.
    dialog.event_generate("<Enter>")
    return dialog


def turn_to(driver, title):
    dialog = driver.dialog
    driver.press(title, dialog.page_list)
    driver.until(lambda: dialog.page.winfo_width() > 1 and not dialog.page.is_waiting)
    return dialog.page


def plain(text):
    return str(text).replace("\xa0", " ")


def says(widget):
    """Return the text of every label in sight."""
    widget.update()
    labels = (each for each in descendants(widget) if each.winfo_class() == "TLabel")
    return " | ".join(plain(label["text"]) for label in labels if label.winfo_viewable())


def tiles(row):
    return [plain(card.value["text"]) for card in row.cards]


def rows(table):
    return [[str(table.set(row, c)) for c in table["columns"]] for row in table.get_children()]


def column(driver, number):
    return [row[number] for row in rows(driver.dialog.page.rows)]


def texts(canvas, tag="all"):
    items = (item for item in canvas.find_withtag(tag) if canvas.type(item) == "text")
    return [plain(canvas.itemcget(item, "text")) for item in items]


def click(widget, x, y):
    for event in ("<Motion>", "<ButtonPress-1>", "<ButtonRelease-1>"):
        widget.event_generate(event, x=round(x), y=round(y))


def click_heading(table, number):
    left = sum(table.column(c, "width") for c in table["columns"][:number])
    click(table, left + 20, 8)
    table.event_generate("<Motion>", x=1, y=200)


def focus(driver, widget):
    widget.focus_force()
    driver.until(lambda: driver.root.focus_get() is widget)


def reviewed(driver):
    """Return the record that is being reviewed, with no dialog in the way."""
    assert not driver.window.dialogs.open
    driver.until(lambda: driver.controller.activity.timeline)
    return driver.controller.activity.timeline.record


def close_review(driver):
    """Close the review, and return the dialog that comes back."""
    driver.key("Escape")
    dialog = driver.dialog
    driver.root.update()
    return dialog
