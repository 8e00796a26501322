"""Write each event of the Windows console to a file, until Ctrl+C is pressed."""

import sys

from minesweeper.terminal.console.events import Decoder
from minesweeper.terminal.console.windows import WindowsConsole

console, decoder = WindowsConsole(), Decoder("utf-8")
with console, open(sys.argv[1], "w", buffering=1, encoding="utf-8") as heard:
    while "ctrl+c" not in (events := decoder.feed(console.read(None).data)):
        for event in events:
            words = [event] if isinstance(event, str) else [event.button.name, event.down]
            print(*words, sep=":", file=heard)
