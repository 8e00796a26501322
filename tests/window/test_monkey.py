def test_a_short_run_of_the_monkey(root, tmp_path, repeatable_boards, monkeypatch):
    from tests.window.support.driver import WindowDriver
    from tests.window.support.monkey import Monkey

    monkeypatch.setenv("GTK_THEME", "light")
    monkey = Monkey(WindowDriver(root), seed=1, folder=str(tmp_path))
    try:
        monkey.run(600)
        monkey.check()
    finally:
        monkey.window.close()
    assert len(monkey.done) == 10, "every kind of act was tried"
