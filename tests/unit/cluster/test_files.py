"""The code store through the client's real sync, and what a pod may send back."""

import io
import os
import shutil
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mpilaunch.cluster.files.archives import ArchiveOffer
from mpilaunch.cluster.files.merging import Merger
from mpilaunch.cluster.files.syncing import sync_directory
from mpilaunch.manifests.codefiles import CodeFolder
from mpilaunch.runtime.model.config import Paths
from mpilaunch.runtime.results.items import Wanted
from mpilaunch.runtime.shipping.store import DIRECTORY, LINK, CodeStore, Entry, Upload, dump_entries, merged
from mpilaunch.runtime.shipping.tree import Tree

from ...support.trees import describe_tree


class StoreEnd:
    """Hands the client's messages straight to a store."""

    def __init__(self, root):
        """It opens the store anew, as after a restart."""
        (root / "work").mkdir(exist_ok=True)
        self._store, self._tree = CodeStore(Paths(root).store), Tree(Paths(root))
        self._answers = []

    def send(self, message, body=b""):
        if message["kind"] == "sync":
            self._upload = Upload(self._store)
            self._answers += [
                ({"kind": "index"}, dump_entries(self._store.entries)),
                ({"kind": "end", "running": 0}, b""),
            ]
        elif self._upload.take(message, body):
            self._store.commit(self._store.version + 1, merged(self._store.entries, self._upload.finish()))
            self._tree.update(self._store, self._store.version)
            self._answers.append(({"kind": "done"}, b""))

    def receive(self):
        return self._answers.pop(0)


CONTENT = st.sampled_from([b"", b"a", b"b"]) | st.builds(bytes, st.just(3 << 20))
LEAF = st.tuples(CONTENT, st.sampled_from([0o644, 0o700, 0o444])) | st.sampled_from(["a", "..", "/etc"])
TREE = st.recursive(
    LEAF, lambda inner: st.dictionaries(st.sampled_from(["a", "b", "a.b", "é \n"]), inner, max_size=3), max_leaves=5
)


def build(path, tree):
    if isinstance(tree, dict):
        path.mkdir()
        for name, inner in tree.items():
            build(path / name, inner)
    elif isinstance(tree, str):
        path.symlink_to(tree)
    else:
        path.write_bytes(tree[0])
        path.chmod(tree[1])


@settings(max_examples=40)
@given(st.lists(TREE, min_size=2, max_size=3))
def test_after_any_series_of_syncs_the_pod_has_the_same_tree(tmp_path_factory, trees):
    root = tmp_path_factory.mktemp("sync")
    for tree in trees:
        shutil.rmtree(root / "mine", ignore_errors=True)
        build(root / "mine", {"top": tree})
        sync_directory(StoreEnd(root), CodeFolder(root / "mine"))
        assert describe_tree(root / "work/code") == describe_tree(root / "mine")
        assert sync_directory(StoreEnd(root), CodeFolder(root / "mine")).bytes_sent == 0
    store = CodeStore(root / "work/store")
    assert {path.stem for path in store.directory.glob("*.pack")} == {
        entry.pack for entry in store.entries.values()
    } - {""}


def test_a_change_that_keeps_size_and_time_is_seen_and_results_are_kept(tmp_path):
    build(tmp_path / "mine", {"f": (b"old", 0o644), "out": {"keep": (b"", 0o644)}})
    sync_directory(StoreEnd(tmp_path), CodeFolder(tmp_path / "mine"))
    (tmp_path / "work/code/out/result").write_text("ranks wrote this")
    before = (tmp_path / "mine/f").stat()
    while (tmp_path / "mine/f").stat().st_ctime_ns == before.st_ctime_ns:  # Until the file system's clock has moved.
        (tmp_path / "mine/f").write_bytes(b"new")
        os.utime(tmp_path / "mine/f", ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.rmtree(tmp_path / "mine/out")
    sync_directory(StoreEnd(tmp_path), CodeFolder(tmp_path / "mine"))
    assert ((tmp_path / "work/code/f").read_text(), sorted(describe_tree(tmp_path / "work/code"))) == (
        "new",
        ["f", "out", "out/result"],
    )


def test_an_index_cannot_name_a_path_outside_the_tree():
    folder = Entry(DIRECTORY, 0o755)
    changes = {
        "..": folder,
        "../x": folder,
        "/abs": folder,
        "l": Entry(LINK, 0, content="/"),
        "l/x": folder,
        "d": folder,
        "d/..": folder,
    }
    assert sorted(merged({}, changes)) == ["d", "l"]


def archive(*members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, kind, link in members:
            member = tarfile.TarInfo(name)
            member.type, member.linkname, member.mode = kind, link, 0o6777
            tar.addfile(member, io.BytesIO())
    return ArchiveOffer(buffer, "", "worker-0")


FILE, SYMLINK = tarfile.REGTYPE, tarfile.SYMTYPE


@pytest.mark.parametrize(
    "members",
    [
        [("out/../../outside/new", FILE, "")],
        [("{outside}/new", FILE, "")],
        [("out/l", SYMLINK, "../../outside"), ("out/l/new", FILE, "")],
        [("out/l", SYMLINK, "{outside}")],
        [("out/a", SYMLINK, ".."), ("out/b", SYMLINK, "a/../outside")],
        [("out/hard", tarfile.LNKTYPE, "../outside/old")],
        [("out/device", tarfile.CHRTYPE, "")],
        [("users-link/new", FILE, "")],
        [("users-file-link", FILE, "")],
        [("out/l", SYMLINK, "../users-link"), ("out/l/new", FILE, "")],
        [("out/l", SYMLINK, "../users-file-link"), ("out/l", FILE, "")],
        [("out/l", SYMLINK, ".."), ("out/l/new", FILE, "")],
        [("out", SYMLINK, "users-link"), ("out/new", FILE, "")],
    ],
)
@pytest.mark.parametrize("at_once", [True, False])
def test_nothing_is_written_outside_what_was_asked_for(tmp_path, members, at_once):
    def all_else():
        return {name: what for name, what in describe_tree(tmp_path).items() if not name.startswith("target/out")}

    outside, target = tmp_path / "outside", tmp_path / "target"
    build(outside, {"old": (b"precious", 0o644)})
    build(target, {"users-link": "../outside", "users-file-link": "../outside/old"})
    os.utime(outside / "old", (0, 0))
    before = all_else()
    filled = [(name.format(outside=outside), kind, link.format(outside=outside)) for name, kind, link in members]
    filled.append(("out/good", FILE, ""))
    for some in [filled] if at_once else [[each] for each in filled]:
        Merger(target, [Wanted.output("out")], 0).merge([archive(*some)])
    assert all_else() == before
    assert not any(path.is_char_device() for path in (target / "out").iterdir())
    assert (target / "out/good").stat().st_mode & 0o7777 == 0o755


@pytest.mark.parametrize(
    ("path", "folder", "comes_back", "stays"),
    [
        ("runs/a/", "", "runs/a/x", "runs/ab"),
        ("/tmp/a", "/tmp", "a/x", "tmp/a"),
        ("/a", "/", "a", "b"),
        ("../a", "..", "a", "b"),
        ("*.pt", "", "last.pt", "sub/last.pt"),
        ("/runs/*/best.pt", "/runs", "7/best.pt", "7/last.pt"),
        ("runs/**/*.json", "", "runs/a/b/c.json", "runs/a/b/c.pt"),
        ("lr[0.1]", "", "lr[0.1]/x", "lr2"),
    ],
)
def test_the_names_under_which_an_output_comes_back(path, folder, comes_back, stays):
    wanted = Wanted.output(path)
    assert (wanted.folder, wanted.covers(comes_back), wanted.covers(stays)) == (folder, True, False)
