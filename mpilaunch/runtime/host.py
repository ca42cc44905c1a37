"""What the launcher and the worker both set up first."""

from __future__ import annotations

import asyncio
import contextlib
import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable

from .model import failures
from .model.config import GROUP_VARIABLE, Identity, JobConfig
from .model.record import Failure, Record
from .pod.defaults import raise_limits
from .pod.workspace import NodeHooks, Workspace
from .system.processes import Children, initial_environment

if TYPE_CHECKING:
    from .shipping.peer import CodePeer

_TERMINATION_LOG = Path("/dev/termination-log")


class Host:
    """This process, in a pod or on the user's machine."""

    def __init__(self, identity: Identity) -> None:
        self.paths, self.config, self.pod, self.key = identity
        self.is_local = not self.config.layout.in_pods
        self.children = Children()
        env = initial_environment()
        if self.config.group:
            env.update(self.config.env or {}, **{GROUP_VARIABLE: self.config.group})
        if self.config.pool:
            from .session.path import image_environment

            env = image_environment(env)
        self.workspace = Workspace(self.config, self.pod, self.paths, self.children, env, _node_hooks(self.config))
        self.paths.private.mkdir(mode=0o700, parents=True, exist_ok=True)
        raise_limits()

    async def serve_code(self, with_tree: bool) -> CodePeer | None:
        if not self.config.spreads_code:
            return None
        from .shipping.peer import CodePeer
        from .shipping.store import CodeStore
        from .shipping.tree import Tree

        # Where the bastion is worker 0, an edit there may be only what its ranks wrote.
        tree = Tree(self.paths, yields_to_edits=self.config.layout.has_launcher_pod) if with_tree else None
        peer = CodePeer(CodeStore(self.paths.store), self.key, tree)
        await peer.listen(self.pod.address)
        return peer

    def on_bug(self, react: Callable[[Failure], None]) -> None:
        """An error of ours in a background task must end the job, not hang it."""

        def handler(_: object, context: dict[str, Any]) -> None:
            error = context.get("exception")
            if error and not isinstance(error, (ConnectionError, TimeoutError)):
                trace = "".join(traceback.format_exception(type(error), error, error.__traceback__))
                print(trace, end="", file=sys.stderr, flush=True)
                react(failures.internal_error(self.pod.name, error, trace.rstrip()))

        asyncio.get_running_loop().set_exception_handler(handler)

    def leave_record(self, record: Record) -> None:
        if not self.is_local:
            with contextlib.suppress(OSError):
                _TERMINATION_LOG.write_text(record.to_json())


def _node_hooks(config: JobConfig) -> NodeHooks:
    if not config.slurm:
        return NodeHooks()
    from .slurm.node.equip import SlurmNode

    return SlurmNode()
