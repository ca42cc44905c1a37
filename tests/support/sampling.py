"""Picks the cluster tests that fit into an ordinary run. `--every-combination` keeps them all."""

from collections import Counter, defaultdict

import pytest

_TAKING_TURNS = ("layout", "mpi")


def thorough(*values):
    """A case that only `--every-combination` runs."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def sample(cases):
    """Of (test, parameters) pairs, the positions to keep: each test with each of its own cases.

    Layouts and MPIs take turns, except in a test that varies only the MPI, since the MPI is then its subject.
    """
    alike, used, kept = defaultdict(list), Counter(), set()
    for position, (test, parameters) in enumerate(cases):
        own = {
            name: value for name, value in parameters.items() if name not in _TAKING_TURNS or [*parameters] == ["mpi"]
        }
        alike[test, repr(own)].append((position, tuple(map(parameters.get, _TAKING_TURNS))))
    for candidates in alike.values():
        position, turn = min(candidates, key=lambda candidate: used[candidate[1]])
        kept.add(position)
        used[turn] += 1
    return kept
