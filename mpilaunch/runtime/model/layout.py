"""Which objects make up a job. Callers ask for the property that they mean, and never for the name."""

from __future__ import annotations

from typing import NamedTuple, Sequence


class Group(NamedTuple):
    """Workers count through all of a job's groups, in their order."""

    name: str
    first: int
    workers: int
    slots: int
    is_service: bool
    suffix: str  # Of the StatefulSet or Job that has its pods, after the job's name.
    offset: int  # The ordinal of that one's pod 0.

    @property
    def seats(self) -> slice:
        return slice(self.first, self.first + self.workers)


def group_of(groups: Sequence[Group], ordinal: int) -> Group:
    return next(group for group in reversed(groups) if group.first <= ordinal)


class Layout(NamedTuple):
    name: str
    in_pods: bool
    has_launcher_pod: bool  # Else worker 0 runs the supervisor.
    has_api: bool  # Its pods hold Roles, and its record is in a ConfigMap.
    workers_exit: bool  # A Job's pods give themselves back that way. A StatefulSet would restart them.
    can_resize: bool

    def worker_name(self, job: str, ordinal: int, groups: Sequence[Group] = ()) -> str:
        if groups:
            group = group_of(groups, ordinal)
            return f"{job}{group.suffix}-{ordinal - group.offset}"
        return f"{job}-worker-{ordinal}" if self.has_launcher_pod else f"{job}-{ordinal}"

    def pod_count(self, workers: int) -> int:
        return workers + self.has_launcher_pod


STATEFULSET = Layout("statefulset", True, has_launcher_pod=True, has_api=True, workers_exit=False, can_resize=True)
JOB = Layout("job", True, has_launcher_pod=False, has_api=False, workers_exit=True, can_resize=False)
LOCAL = Layout("local", False, has_launcher_pod=False, has_api=False, workers_exit=False, can_resize=False)
LAYOUTS = {layout.name: layout for layout in (STATEFULSET, JOB, LOCAL)}
