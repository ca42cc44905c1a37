"""Picks the cluster tests that fit into an ordinary run. `--every-combination` keeps them all."""

from collections import Counter, defaultdict


def sample(cases):
    """Of (test, parameters) pairs, the positions to keep: each test with each of its own cases and each MPI.

    The layouts take turns.
    """
    by_test, layouts_used, kept = defaultdict(list), Counter(), set()
    for position, (test, parameters) in enumerate(cases):
        own = {name: value for name, value in parameters.items() if name not in ("layout", "mpi")}
        by_test[test].append((position, {("own", repr(own)), ("mpi", parameters.get("mpi"))}, parameters.get("layout")))
    for candidates in by_test.values():
        missing = set().union(*(covers for _, covers, _ in candidates))
        while missing:
            position, covers, layout = min(candidates, key=lambda c: (-len(c[1] & missing), layouts_used[c[2]]))
            kept.add(position)
            layouts_used[layout] += 1
            missing -= covers
    return kept
