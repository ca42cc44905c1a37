import pytest

from mpilaunch.runtime.session.mpirunline import MpirunLine, NeedsRealMpirunError, first_host, parse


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


@pytest.mark.parametrize(
    ("options", "text", "host"),
    [
        ("--timeout 5 -H b:2,a", "", "b"),
        ("-hosts b,a -f FILE", "a", "b"),
        ("--hostfile FILE", "# mine\r\n\r\n b slots=2\r\na\r\n", "b"),
        ("--map-by rankfile:file=FILE -H a,b", "rank 1=a slot=0\nrank 0=b slot=0", "b"),
        ("--hostfile absent", "", ""),
        ("-np 2", "", ""),
    ],
)
def test_the_first_host_is_found_in_any_line(tmp_path, options, text, host):
    (tmp_path / "hosts").write_text(text)
    assert first_host(["mpirun", *options.replace("FILE", str(tmp_path / "hosts")).split(), "a.out"]) == host
