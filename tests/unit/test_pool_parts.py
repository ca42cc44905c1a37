import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpilaunch.cli.folding import host_ranges
from mpilaunch.runtime.model.placement import place, rank_numbers
from mpilaunch.runtime.session.mpirunline import MpirunLine, NeedsRealMpirunError, parse


@pytest.mark.parametrize(
    ("options", "meaning"),
    [
        ("", {}),
        ("-np 6 --allow-run-as-root --", {"ranks": 6}),
        ("--np=6 --tag-output --wdir /a", {"ranks": 6, "tag": True, "cwd": "/a"}),
        ("--map-by ppr:2:node", {"per_worker": 2}),
        ("-ppn 2 -genv A 1", {"per_worker": 2, "env": {"A": "1"}}),
        ("--map-by node:OVERSUBSCRIBE", {"cyclic": True, "oversubscribe": True}),
        ("-H a:2,b", {"hosts": [("a", 2), ("b", None)]}),
        ("-x SET -x UNSET -x B=c=d", {"env": {"SET": "1", "B": "c=d"}}),
        ("-mca btl ^openib -bind-to none", {"passed_on": ["-mca", "btl", "^openib", "-bind-to", "none"]}),
    ],
)
def test_an_mpirun_line_keeps_its_meaning(options, meaning):
    command = ["python", "x.py", "-np", "9"]
    assert parse([*options.split(), *command], {"SET": "1"}) == MpirunLine(command, **meaning)


@pytest.mark.parametrize(
    "line", ["--version", "-np 1 a : -np 1 b", "--rankfile r a", "-np two a", "-np", "--map-by ppr:1:socket a"]
)
def test_what_we_do_not_understand_is_left_to_mpirun(line):
    with pytest.raises(NeedsRealMpirunError):
        parse(line.split(), {})


@given(st.lists(st.integers(1, 4), min_size=1, max_size=5), st.integers(1, 30), st.booleans())
def test_every_rank_gets_one_place_and_slots_overflow_only_when_all_are_full(slots, ranks, cyclic):
    layout = place(list(enumerate(slots)), ranks, cyclic, oversubscribe=True)
    numbers = rank_numbers([count for _, count in layout], cyclic)
    assert sorted(rank for each in numbers for rank in each) == list(range(ranks))
    assert numbers[0][0] == 0
    assert all(count <= slots[n] if ranks <= sum(slots) else count >= slots[n] for n, count in layout)


def test_blocks_and_turns():
    assert (rank_numbers([2, 1], False), rank_numbers([2, 1], True)) == ([[0, 1], [2]], [[0, 2], [1]])


def test_host_ranges():
    assert (host_ranges("w-", [5, 0, 1, 2, 9, 10]), host_ranges("w-", [3])) == ("w-[0-2,5,9-10]", "w-3")
