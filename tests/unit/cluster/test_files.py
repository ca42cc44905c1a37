"""The code store through the client's real sync, and unpacking what pods send back."""

import io
import os
import shutil
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mpilaunch.cluster.files.receiving import Inbox, Unpacker
from mpilaunch.cluster.files.syncing import sync_directory
from mpilaunch.manifests.codefiles import CodeFolder
from mpilaunch.runtime.shipping.store import DIRECTORY, LINK, CodeStore, Entry, Upload, dump_entries

from ...support.trees import describe_tree


class StoreEnd:
    """Hands the client's messages straight to a store."""

    def __init__(self, store):
        self._store = store
        self._answers = []

    def send(self, message, body=b""):
        if message["kind"] == "sync":
            self._upload = Upload(self._store)
            self._answers += [
                ({"kind": "index"}, dump_entries(self._store.entries)),
                ({"kind": "end", "running": 0}, b""),
            ]
        elif (entries := self._upload.take(message, body)) is not None:
            self._store.commit(self._store.version + 1, entries)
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
        store = CodeStore(root / "store", root / "pod")  # Opened anew, as after a restart.
        sync_directory(StoreEnd(store), CodeFolder(root / "mine"))
        assert describe_tree(root / "pod") == describe_tree(root / "mine")
        assert sync_directory(StoreEnd(store), CodeFolder(root / "mine")).bytes_sent == 0
    assert {path.stem for path in (root / "store").glob("*.pack")} == {
        entry.pack for entry in store.entries.values()
    } - {""}


def test_a_change_that_keeps_size_and_time_is_seen_and_results_are_kept(tmp_path):
    build(tmp_path / "mine", {"f": (b"old", 0o644), "out": {"keep": (b"", 0o644)}})
    store = CodeStore(tmp_path / "store", tmp_path / "pod")
    sync_directory(StoreEnd(store), CodeFolder(tmp_path / "mine"))
    (tmp_path / "pod/out/result").write_text("ranks wrote this")
    before = (tmp_path / "mine/f").stat()
    while (tmp_path / "mine/f").stat().st_ctime_ns == before.st_ctime_ns:  # Until the file system's clock has moved.
        (tmp_path / "mine/f").write_bytes(b"new")
        os.utime(tmp_path / "mine/f", ns=(before.st_atime_ns, before.st_mtime_ns))
    shutil.rmtree(tmp_path / "mine/out")
    sync_directory(StoreEnd(store), CodeFolder(tmp_path / "mine"))
    assert ((tmp_path / "pod/f").read_text(), sorted(describe_tree(tmp_path / "pod"))) == (
        "new",
        ["f", "out", "out/result"],
    )


def test_an_index_cannot_name_a_path_outside_the_tree(tmp_path):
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
    assert sorted(CodeStore(tmp_path / "store", None).merged(changes)) == ["d", "l"]


def archive(*members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, kind, link in members:
            member = tarfile.TarInfo(name)
            member.type, member.linkname, member.mode = kind, link, 0o6777
            tar.addfile(member, io.BytesIO())
    return buffer.getvalue()


FILE, SYMLINK = tarfile.REGTYPE, tarfile.SYMTYPE


@pytest.mark.parametrize(
    "members",
    [
        [("../outside/new", FILE, "")],
        [("{outside}/new", FILE, "")],
        [("l", SYMLINK, "../outside"), ("l/new", FILE, "")],
        [("l", SYMLINK, "{outside}")],
        [("a", SYMLINK, "."), ("b", SYMLINK, "a/../outside")],
        [("hard", tarfile.LNKTYPE, "../outside/old")],
        [("device", tarfile.CHRTYPE, "")],
        [("users-link/new", FILE, "")],
        [("users-file-link", FILE, "")],
    ],
)
def test_nothing_is_written_or_pointed_to_outside_the_target(tmp_path, members):
    outside, target = tmp_path / "outside", tmp_path / "target"
    build(outside, {"old": (b"precious", 0o644)})
    build(target, {"users-link": "../outside", "users-file-link": "../outside/old"})
    before, inbox = describe_tree(outside), Inbox()
    filled = [(name.format(outside=outside), kind, link.format(outside=outside)) for name, kind, link in members]
    inbox.add("worker-0", archive(*filled, ("good", FILE, "")))
    written = inbox.unpack(Unpacker(target))
    inbox.close()
    assert describe_tree(outside) == before
    assert all(path.resolve().is_relative_to(target) and not path.is_char_device() for path in written)
    assert (target / "good").stat().st_mode & 0o7777 == 0o755
