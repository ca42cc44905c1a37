import itertools

from ..support.sampling import sample


def test_a_sample_keeps_every_test_case_and_mpi_and_both_layouts():
    cases = [("plain", {}), *(("first", {"layout": layout}) for layout in "ab")]
    for fault, mpi, layout in itertools.product(range(4), "xyz", "ab"):
        cases.append(("second", {"fault": fault, "mpi": mpi, "layout": layout}))
    kept = [cases[position] for position in sorted(sample(cases))]
    assert [test for test, _ in kept] == ["plain", "first", *["second"] * 4]
    values = {name: {parameters[name] for _, parameters in kept[2:]} for name in ("fault", "mpi", "layout")}
    assert values == {"fault": {0, 1, 2, 3}, "mpi": set("xyz"), "layout": set("ab")}
