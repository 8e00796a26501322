"""How every benchmark states a result: as a ratio to a peer measured in the same run."""


def report(name, ours, peer, unit="ms", at_most=None, faster=None):
    """Print one row. The target is a ratio to stay under, or a speed-up to reach."""
    if faster is None:
        ratio, target = ours / peer, f"at most {at_most}x"
        met, shown = ratio <= at_most, f"{ratio:.2f}x"
    else:
        ratio, target = peer / ours, f"at least {faster}x"
        met, shown = ratio >= faster, f"{ratio:.2f}x faster"
    verdict = "met" if met else "MISSED"
    print(f"{name:<44} {ours:9.2f} vs {peer:9.2f} {unit:<3} {shown:>14}  ({target}: {verdict})")
