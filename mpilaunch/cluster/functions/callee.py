"""A rank's side of a call. The client sends this file's text, so it suits Python 3.8 and imports nothing of ours.

After it, standard input has a line of JSON, a zip of cloudpickle, and the pickled call. The rank leaves its answer in
a file for its agent: one letter, the size of the rest, and the rest.
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import pickle
import sys
import traceback
import types
from typing import Any

VALUE, ERROR, REFUSAL = b"V", b"E", b"R"
MOST_BYTES = 128 << 20


class NotSendableError(Exception):
    pass


def version() -> str:
    return f"{sys.implementation.name} {sys.version_info[0]}.{sys.version_info[1]}".replace("cpython", "Python")


def dump(thing: object, what: str) -> tuple[bytes, bool]:
    """Also returns whether it holds bytecode, which only the same version of Python can load."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        has_code = False

        def reducer_override(self, part: object) -> Any:
            self.has_code |= isinstance(part, types.CodeType)
            return super().reducer_override(part)

    file = io.BytesIO()
    pickler = Pickler(file, protocol=5)
    try:
        pickler.dump(thing)
    except Exception as error:
        fix = "Open files, locks and connections cannot travel: make them where they are used"
        raise NotSendableError(f"{what} cannot be pickled: {type(error).__name__}: {error}. {fix}.") from error
    if file.tell() > MOST_BYTES:
        sizes = f"{-(-file.tell() >> 20):,} MiB, and the limit is {MOST_BYTES >> 20}"
        raise NotSendableError(
            f"{what} would take {sizes}. Put the data on one of the job's `volumes`, and pass its path."
        )
    return file.getvalue(), pickler.has_code


def main() -> None:
    stdin, rank = sys.stdin.buffer, os.environ["MPILAUNCH_RANK"]
    folder = os.path.join(os.path.dirname(os.environ["MPILAUNCH_EXIT_SOCKET"]), f"of-{os.environ['MPILAUNCH_STEP']}")
    os.makedirs(folder, exist_ok=True)
    path, header = os.path.join(folder, f"returned-{rank}"), json.loads(stdin.readline())
    with open(f"{path}.zip", "wb") as file:
        file.write(stdin.read(header["zip_size"]))
    # Ours comes first, since the pickle names its private functions.
    sys.path[:0] = [
        f"{path}.zip",
        *(os.path.join(os.environ.get("MPILAUNCH_CODE", ""), each) for each in header["paths"]),
    ]
    versions = f"the image has {version()} and the client {header['version']}"
    mismatch = (
        f"holds code, which needs the same Python on both sides, and {versions}"
        if version() != header["version"]
        else ""
    )

    def answer(kind: bytes, data: bytes) -> None:
        with open(path, "wb") as file:
            file.writelines([kind, len(data).to_bytes(8, "big"), data])

    def packed(thing: object, what: str) -> bytes:
        data, has_code = dump(thing, what)
        if has_code and mismatch:
            raise NotSendableError(f"{what} {mismatch}. Return plain data.")
        return data

    if mismatch and header["has_code"]:
        fix = "Use the same version, or define the function in a module of the job's `code`"
        return answer(REFUSAL, f"the call {mismatch}. {fix}.".encode())
    try:
        function, arguments, options = pickle.loads(stdin.read())
        value = function(*arguments, **options)
    except Exception as error:
        trace, data = (
            traceback.format_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next),
            b"",
        )
        with contextlib.suppress(NotSendableError):
            data = packed(error, "the exception")
        answer(ERROR, json.dumps("".join(trace)).encode() + b"\n" + data)
        raise
    try:
        answer(VALUE, packed(value, f"the value that rank {rank} returned"))
    except NotSendableError as error:
        answer(REFUSAL, str(error).encode("utf-8", "replace"))
