"""Add to a counter in a file that another process also changes. The arguments are FOLDER TIMES."""

import sys

from minesweeper.store.files import disk

PADDING = b" " * 50_000 + b"end"


def add_one(folder):
    with disk.locked(f"{folder}/lock", patience=100):
        count = int(disk.read(f"{folder}/count").removesuffix(PADDING) or 0)
        disk.replace(f"{folder}/count", b"%d%b" % (count + 1, PADDING))


def main(folder, times):
    print("ready", flush=True)
    sys.stdin.readline()
    for _ in range(int(times)):
        add_one(folder)
        # With no lock, as the game reads: this open file is what Windows refuses to replace.
        assert disk.read(f"{folder}/count").endswith(PADDING)


if __name__ == "__main__":
    main(*sys.argv[1:])
