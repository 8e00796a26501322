def test_a_short_run_of_the_monkey(root, tmp_path, repeatable_boards, monkeypatch):
    from tests.window.desk import Desk
    from tests.window.monkey import Monkey

    monkeypatch.setenv("GTK_THEME", "light")
    monkey = Monkey(Desk(root), seed=1, folder=str(tmp_path))
    try:
        monkey.run(600)
        monkey.check()
    finally:
        monkey.window.close()
    assert len(monkey.done) == 10, "every kind of act was tried"
