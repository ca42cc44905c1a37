"""The design's rules on who may import what."""

import ast
import importlib.util
import sys

import pytest

import mpilaunch

from ..support.commands import ROOT, run

# Each may import itself and those before it.
LAYERS = ["runtime", "errors", "logline", "printing", "spec", "formats", "manifests", "cluster", "local", "cli"]


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    paths = [*(ROOT / "mpilaunch").glob(f"{layer}/**/*.py"), *(ROOT / "mpilaunch").glob(f"{layer}.py")]
    names = [name.split(".") for path in paths for name in imports_of(path)]
    assert paths
    assert {parts[1] for parts in names if parts[0] == "mpilaunch"} <= set(LAYERS[: LAYERS.index(layer) + 1])
    foreign = {parts[0] for parts in names} - sys.stdlib_module_names - {"mpilaunch"}
    assert "torch" not in foreign
    # The shim tries the first, and does without. Only mypy reads the second.
    assert layer != "runtime" or foreign == {"mpi4py", "typing_extensions"}


def test_init_loads_nothing_heavy():
    heavy = {"torch", "mpi4py", "pydantic", "kubernetes", "asyncio"}
    program = f"import sys, mpilaunch; mpilaunch.init(); print({heavy} & set(sys.modules))"
    assert run(sys.executable, "-c", program, check=True).stdout == "set()\n"


def test_every_public_name_resolves():
    assert [getattr(mpilaunch, name).__name__ for name in mpilaunch.__all__] == mpilaunch.__all__
