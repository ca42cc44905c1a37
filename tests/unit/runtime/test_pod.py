import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mpilaunch.runtime.model import failures
from mpilaunch.runtime.pod.mpi import recognise
from mpilaunch.runtime.pod.spool import Spool, await_followers, following, lines_between, read_spool


def line(number):
    return b"%d [0] a\rb\n" % number


def numbers(blocks):
    return [int(each.split()[0]) for each in b"".join(blocks).split(b"\n")[:-1]]


@given(st.integers(1, 40), st.integers(1, 40))
def test_a_range_is_what_the_last_two_files_hold_of_it(tmp_path_factory, first, last):
    folder = tmp_path_factory.mktemp("spool")
    spool = Spool(folder, file_bytes=105)  # Ten lines of these fill a file.
    for number in range(10, 36):
        spool.write(line(number))
    assert list(lines_between(folder, first, last)) == [line(n) for n in range(20, 36) if first <= n <= last]


def test_a_follower_gets_every_line_across_many_files(tmp_path):
    spool, to_write = Spool(tmp_path, file_bytes=30), list(range(60, 1, -1))
    spool.write(line(1))

    def wait():
        more = bool(to_write)
        for _ in range(min(2, len(to_write))):
            spool.write(line(to_write.pop()))
        return more

    assert numbers(read_spool(tmp_path, 5, wait)) == list(range(5, 61))
    assert len(list(tmp_path.iterdir())) == 2


def test_a_line_that_a_full_disk_tore_is_never_served(tmp_path):
    spool, path = Spool(tmp_path), tmp_path / "spool.0"
    path.symlink_to("/dev/full")
    spool.write(line(1) + line(2))
    path.unlink()
    path.write_bytes(line(1) + line(2)[:-3])
    spool.write(line(3))
    assert b"".join(read_spool(tmp_path, 1)) == line(1) + line(3)


def test_the_launcher_waits_for_a_follower_but_not_for_ever(tmp_path):
    await_followers(tmp_path, 600)
    launcher = threading.Thread(target=await_followers, args=(tmp_path, 600), daemon=True)
    with following(tmp_path):
        launcher.start()
        await_followers(tmp_path, 0.2)
        assert launcher.is_alive()
    launcher.join(60)
    assert not launcher.is_alive()


def test_an_unknown_mpi_is_refused_by_name():
    with pytest.raises(failures.JobFailedError, match=r"Intel\(R\) MPI"):
        recognise("mpirun", "Intel(R) MPI Library for Linux* OS, Version 2021.13")
