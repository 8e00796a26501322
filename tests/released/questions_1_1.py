"""This module lists the command lines that release 1.1 added, whose results must never change.

Run it as a script under that release to record the results in answers_1_1.json. They include its
answers to the questions of release 1.0, because its JSON has more keys.
"""

if __package__:
    from tests.released import questions
else:  # As a script, "tests" would be the release's own folder.
    import questions

REPLAYS = ("won.evf", "lost.rawvf", "left.evf", "fair-1.1.evf")

COMMANDS = [
    *(line for line in questions.COMMANDS if "--json" in line),
    *(
        f"generate --level {level} --mode {mode} --seed 4 --count 2"
        for level in ("beginner", "intermediate")
        for mode in ("classic", "no-guess", "hard")
    ),
    "generate --size 12x10 --mines 20 --mode HARD --seed 1 --start 0,0",
    *(f"generate --daily 2026-03-0{day}" for day in range(1, 8)),
    *(f"analyze {name} --json" for name in ("copied.board", "emoji.board")),
    "analyze list.txt --mines 2 --json",
    *(f"info {name} --json" for name in ("copied.board", "fair-1.1.evf", "stored.game")),
    f"info board.txt {' '.join(REPLAYS)} --json",
    *(f"review {name} --json" for name in (*REPLAYS, "stored.game")),
    "review - --json < lost.rawvf",
    *(f"convert {name} -" for name in ("copied.board", "stored.game")),
    "convert fair-1.1.evf out.evf; info out.evf --json",
    "history --json",
    "import left.evf won.evf stored.game; import won.evf; history --json",
    "import won.evf stored.game; history --csv",
    "import junk.txt won.evf; history --json",
    "import won.evf; scores --json",
    # For the rest, only the exit code is compared, because text for people may change.
    *(f"{name} --help" for name in ("review", "history", "import")),
    *("review won.evf", "history", "import won.evf", "import junk.txt won.evf", "import"),
    *(f"--mode {mode} --version" for mode in ("classic", "fair", "no-guess", "Hard")),
    *("--daily --version", "--skin skin.bmp --version", "--mode easy", "board.txt --daily"),
    *("generate --mode fair", "generate --daily tomorrow", "history --json --csv"),
    *("review board.txt", "analyze list.txt", "info won.evf junk.txt"),
]

if __name__ == "__main__":
    questions.record("answers_1_1.json", [], COMMANDS)
