import itertools

from ..support.sampling import sample


def test_a_sample_keeps_every_case_while_layouts_and_mpis_take_turns():
    cases = [("of an MPI", {"mpi": mpi}) for mpi in "xyz"]
    for fault, mpi, layout in itertools.product(range(6), "xyz", "ab"):
        cases.append(("of a fault", {"fault": fault, "mpi": mpi, "layout": layout}))
    kept = [cases[position][1] for position in sorted(sample(cases))]
    assert [parameters["mpi"] for parameters in kept[:3]] == ["x", "y", "z"]
    assert [parameters["fault"] for parameters in kept[3:]] == list(range(6))
    assert len({(parameters["mpi"], parameters["layout"]) for parameters in kept[3:]}) == 6
