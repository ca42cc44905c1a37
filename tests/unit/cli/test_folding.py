from mpilaunch.cli.folding import host_ranges


def test_host_ranges():
    assert (host_ranges("w-", [5, 0, 1, 2, 9, 10]), host_ranges("w-", [3])) == ("w-[0-2,5,9-10]", "w-3")
