"""Chooses the program of a pod, or of a local run. Pods compile what they import, so each loads only its own."""

from __future__ import annotations

import gc
import time

from .model.config import Identity, Paths

# With fewer workers, or a launcher that is later than this, each may as well compile for itself while it waits.
_SHARES_BYTECODE_FROM, _BYTECODE_PATIENCE = 4, 1.0


async def play(role: str, paths: Paths) -> int:
    identity = Identity.read(paths)
    _, config, pod, _ = identity
    if role == "gate" and config.slurm:
        from .slurm.controller.gate import SlurmGate

        gc.enable()
        await SlurmGate(identity).run()
        return 0
    if role == "gate":
        from .arrays.gate import Gate

        gc.enable()
        await Gate(identity).run()
        return 0
    if role == "medic":
        from .recovery.medic import Medic

        gc.enable()
        await Medic(identity).run()
        return 0
    if role == "results":
        from .results.keeper import keep

        gc.enable()
        await keep(identity)
        return 0
    if role == "worker" and (config.layout.has_launcher_pod or pod.ordinal):
        return await _work(identity)
    from .host import Host
    from .launcher import run_launcher

    gc.enable()
    return await run_launcher(Host(identity))


async def _work(identity: Identity) -> int:
    from .wire.dialer import Dialer

    _, config, pod, key = identity
    service = pod.launcher_address or f"{config.name}-launcher"
    dialer, first_call = Dialer(service, config.control_port, key, pod if config.layout.has_api else None), None
    if config.workers >= _SHARES_BYTECODE_FROM:
        from .wire import bytecode

        first_call = await dialer.dial_until(time.monotonic() + _BYTECODE_PATIENCE)
        first_call = first_call if first_call and await bytecode.obtain(first_call) else None
    from .host import Host
    from .worker import run_worker

    gc.enable()
    return await run_worker(Host(identity), dialer, first_call)
