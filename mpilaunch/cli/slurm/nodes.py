"""sinfo's filters and columns."""

from __future__ import annotations

import re
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from ...runtime.model.hostlist import compress, expand, in_order
from ...runtime.slurm.semantics.errors import SlurmError
from ...runtime.slurm.semantics.options import table

if TYPE_CHECKING:
    from ...cluster.slurm.partitions import Node, Partition

OPTIONS = table(
    "all/a clusters/M= exact/e format/o= Format/O= help long/l Node/N nodes/n= noheader/h partition/p= states/t=",
    "summarize/s version/V",
)
_SHORT = {"idle": "idle", "mixed": "mix", "allocated": "alloc", "drained": "drain", "down": "down", "unknown": "unk"}
_FORMS = {
    (False, False): "%#P %.5a %.10l %.6D %.6t %N",
    (False, True): "%#P %.5a %.10l %.10s %.4r %.8h %.10g %.6D %.11T %N",
    (True, False): "%#N %.6D %.#P %6t",
    (True, True): "%#N %.6D %.#P %.11T %4c %.8z %.6m %.8d %.6w %.8f %20E",
}
_SUMMARY = "%#P %.5a %.10l %.16F %N"
_NARROWEST = {"P": 9, "N": 9}


def _in_parts(nodes: Sequence[Node], busy: Callable[[Node], int], size: Callable[[Node], int]) -> str:
    """Allocated, idle, other and total."""
    usable = [node for node in nodes if node.state in ("idle", "mixed", "allocated")]
    used, up, total = sum(map(busy, usable)), sum(map(size, usable)), sum(map(size, nodes))
    return f"{used}/{up - used}/{total - up}/{total}"


# By letter: the name for --Format, the heading, and the value. These describe a partition,
_OF_A_PARTITION: dict[str, tuple[str, str, Callable[[Partition], object]]] = {
    "P": ("partition", "PARTITION", lambda each: each.name + "*" * each.is_default),
    "R": ("partitionname", "PARTITION", lambda each: each.name),
    "a": ("available", "AVAIL", lambda each: "up"),
    "l": ("time", "TIMELIMIT", lambda each: "infinite"),
    "s": ("size", "JOB_SIZE", lambda each: "1-infinite"),
    "r": ("root", "ROOT", lambda each: "no"),
    "h": ("oversubscribe", "OVERSUBS", lambda each: "NO"),
    "g": ("groups", "GROUPS", lambda each: "all"),
}
# these split it into rows,
_OF_A_NODE: dict[str, tuple[str, str, Callable[[Node], object]]] = {
    "t": ("statecompact", "STATE", lambda node: _SHORT[node.state]),
    "T": ("statelong", "STATE", lambda node: node.state),
    "n": ("nodehost", "HOSTNAMES", lambda node: node.name),
    "c": ("cpus", "CPUS", lambda node: node.cpus),
    "z": ("socketcorethread", "S:C:T", lambda node: f"{node.cpus}:1:1"),
    "m": ("memory", "MEMORY", lambda node: node.megabytes),
    "d": ("disk", "TMP_DISK", lambda node: 0),
    "w": ("weight", "WEIGHT", lambda node: 1),
    "f": ("features", "AVAIL_FEATURES", lambda node: ",".join(node.features) or "(null)"),
    "G": ("gres", "GRES", lambda node: f"gpu:{node.gpus}" if node.gpus else "(null)"),
    "E": ("reason", "REASON", lambda node: {"drained": "cordoned", "down": "Not responding"}.get(node.state, "none")),
}
# and these sum a row up.
_OF_A_ROW: dict[str, tuple[str, str, Callable[[Sequence[Node]], object]]] = {
    "D": ("nodes", "NODES", len),
    "N": ("nodelist", "NODELIST", lambda nodes: compress(in_order([node.name for node in nodes]))),
    "F": ("nodeaiot", "NODES(A/I/O/T)", lambda nodes: _in_parts(nodes, lambda node: node.state != "idle", lambda _: 1)),
    "C": (
        "cpusstate",
        "CPUS(A/I/O/T)",
        lambda nodes: _in_parts(nodes, lambda node: node.busy_cpus, lambda node: node.cpus),
    ),
}
_NAMES = {letter: field[:2] for part in (_OF_A_PARTITION, _OF_A_NODE, _OF_A_ROW) for letter, field in part.items()}
_CELL = re.compile(r"%(\.?)(#|[0-9]{0,4})([A-Za-z])")


def sinfo(partitions: Sequence[Partition], options: Mapping[str, str]) -> list[str]:
    by_node = "Node" in options
    form = _SUMMARY if "summarize" in options else _FORMS[by_node, "long" in options]
    form = _from_names(options["Format"]) if "Format" in options else options.get("format", form)
    letters = [letter for _, _, letter in _CELL.findall(form)]
    for letter in (letter for letter in letters if letter not in _NAMES):
        raise SlurmError(f"Invalid node format specification: {letter}. The fields here are {' '.join(_NAMES)}.")
    groups: dict[object, tuple[Partition, dict[str, Node]]] = {}
    for partition in (each for each in partitions if each.name in options.get("partition", each.name).split(",")):
        nodes = sorted(filter(_filter(options), partition.nodes), key=lambda node: "" if by_node else node.state)
        # A partition with no nodes to show still has its row.
        for node in [*nodes, *[None] * (not partition.nodes and not by_node)]:
            own = [_OF_A_PARTITION[each][2](partition) for each in letters if each in _OF_A_PARTITION]
            own += [_OF_A_NODE[each][2](node) for each in letters if each in _OF_A_NODE and node]
            members = groups.setdefault((*own, by_node and node and (node.name, partition.name)), (partition, {}))[1]
            members.update({node.name: node} if node else {})
    ordered = sorted(groups.values(), key=lambda group: min(group[1]) if by_node else "")
    rows = [{each: _value(each, partition, [*nodes.values()]) for each in letters} for partition, nodes in ordered]
    widths = Counter({each: max(_NARROWEST.get(each, 0), *(len(row[each]) for row in rows), 0) for each in letters})

    def line(row: Mapping[str, str]) -> str:
        def cell(found: re.Match[str]) -> str:
            text, width = row[found[3]], widths[found[3]] if found[2] == "#" else int(found[2] or 0)
            return (text[:width].rjust if found[1] else text[:width].ljust)(width) if width else text

        return _CELL.sub(cell, form)

    heading = [*[time.ctime()] * ("long" in options), line({each: _NAMES[each][1] for each in letters})]
    return [*([] if "noheader" in options else heading), *map(line, rows)]


def _value(letter: str, partition: Partition, nodes: Sequence[Node]) -> str:
    if letter in _OF_A_PARTITION:
        return str(_OF_A_PARTITION[letter][2](partition))
    if letter in _OF_A_ROW:
        return str(_OF_A_ROW[letter][2](nodes))
    return str(_OF_A_NODE[letter][2](nodes[0])) if nodes else "n/a"


def _filter(options: Mapping[str, str]) -> Callable[[Node], bool]:
    known = {**{short: {state} for state, short in _SHORT.items()}, **{state: {state} for state in _SHORT}}
    known |= {"all": set(_SHORT), "idle": {"idle", "drained"}}  # To Slurm, a drained node is idle too.
    try:
        states = set().union(*(known[each] for each in options.get("states", "all").lower().split(",")))
        names = expand(options["nodes"]) if "nodes" in options else None
    except KeyError as error:
        raise SlurmError(f"Invalid node state specified: {error.args[0]}. Use some of {', '.join(_SHORT)}.") from None
    except ValueError:
        raise SlurmError(f"Invalid hostlist: {options['nodes']}. Write it like n1,n2 or n[1-4].") from None
    return lambda node: node.state in states and (names is None or node.name in names)


def _from_names(names: str) -> str:
    from ...runtime.slurm.semantics.squeue import form_from_names

    return form_from_names(names, {name: letter for letter, (name, _) in _NAMES.items()}, "node")
