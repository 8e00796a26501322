"""This module compares the result of a release with today's, which may only add to it."""

import math
import re


def differences(old, new, where=""):
    """Yield a line for each value in `old` that is missing or different in `new`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{where}/{key} is gone"
            elif key == "text" and isinstance(value, str) and _reworded(value) == new[key]:
                continue
            elif not (key == "text" and old["kind"] == "guess" and _only_adds(value, new[key])):
                yield from differences(value, new[key], f"{where}/{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}/{index}")
    elif type(old) is not type(new) or not (
        math.isclose(old, new, rel_tol=1e-9) if isinstance(old, float) else old == new
    ):
        yield f"{where} was {old!r}, and is {new!r}"


def _only_adds(old, new):
    """Return whether the new text has all of the old one's sentences.

    Since 1.0, the hint on a guess also says when nothing could ever settle it.
    """
    return all(sentence in new for sentence in old.split(". "))


def _reworded(old):
    """Return a hint's text with the one sentence that was reworded so that it can be translated."""
    return re.sub(r"always the cells at (?=[^:]+, facing)", "always the two cells, ", old)
