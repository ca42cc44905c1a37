"""`squeue --json` and `sacct --json`: the keys that we know, where Slurm 25.11 has them."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence

from ...runtime.slurm.semantics.job import CLUSTER_NAME
from ...runtime.slurm.semantics.jobinfo import JobInfo, StepInfo

Entry = dict[str, object]


def as_json(jobs: Sequence[JobInfo], entry: Callable[[JobInfo], Entry]) -> list[str]:
    return [json.dumps({"jobs": list(map(entry, jobs)), "errors": [], "warnings": []}, indent=2)]


def queued(job: JobInfo) -> Entry:
    times = {"submit_time": job.submitted, "start_time": job.started, "end_time": job.expected_end}
    return {
        **_shared(job),
        **{name: _number(moment or 0) for name, moment in times.items()},
        "job_state": [job.state],
        "state_reason": job.reason,
        "user_name": job.user,
        "comment": job.options.get("comment", ""),
        "dependency": job.options.get("dependency", ""),
        "array_job_id": _number(0 if job.index is None else job.array_id),
        "array_task_id": _number(job.index),
        "time_limit": _limit(job),
        "node_count": _number(job.nodes),
        "cpus": _number(job.cpus * job.nodes),
        "command": job.command,
        "current_working_directory": job.workdir,
        "restart_cnt": job.restarts,
    }


def accounted(job: JobInfo) -> Entry:
    times = {"submission": job.submitted, "start": job.started, "end": job.ended, "elapsed": job.elapsed}
    return {
        **_shared(job),
        "state": {"current": [job.state], "reason": job.reason},
        "user": job.user,
        "comment": {"job": job.options.get("comment", "")},
        "array": {"job_id": 0 if job.index is None else job.array_id, "task_id": _number(job.index)},
        "time": {**{name: int(value or 0) for name, value in times.items()}, "limit": _limit(job)},
        "allocation_nodes": job.nodes,
        "working_directory": job.workdir,
        "steps": [_step(job, step) for step in job.steps],
    }


def _step(job: JobInfo, step: StepInfo) -> Entry:
    cpu = {"user": step.user_cpu, "system": step.system_cpu, "total": step.user_cpu + step.system_cpu}
    return {
        "step": {"id": f"{job.id}.{step.id}", "name": step.name},
        "state": [step.state],
        "exit_code": _exit_code(step.exit_code, step.state),
        "time": {
            "start": _number(step.started),
            "elapsed": int(step.seconds),
            **{name: {"seconds": int(value), "microseconds": round(value % 1 * 1e6)} for name, value in cpu.items()},
        },
        "nodes": {"count": step.nodes},
        "tasks": {"count": step.tasks},
        "tres": {"requested": {"max": [{"type": "mem", "count": step.kilobytes << 10}]}},
    }


def _shared(job: JobInfo) -> Entry:
    return {
        "job_id": job.id,
        "name": job.name,
        "cluster": CLUSTER_NAME,
        "partition": job.partition,
        "account": job.options.get("account", ""),
        "qos": job.options.get("qos", ""),
        "nodes": job.node_list,
        "exit_code": _exit_code(job.exit_code, job.state),
    }


def _exit_code(pair: str, state: str) -> Entry:
    code, signal = map(int, pair.split(":"))
    status = "SIGNALED" if signal else "ERROR" if code else "PENDING" if state in ("PENDING", "RUNNING") else "SUCCESS"
    return {"status": [status], "return_code": _number(code), "signal": {"id": _number(signal or None)}}


def _limit(job: JobInfo) -> Entry:
    return _number(job.time_limit / 60) if job.time_limit else {**_number(None), "infinite": True}


def _number(value: float | None) -> Entry:
    return {"set": value is not None, "infinite": False, "number": int(value or 0)}
