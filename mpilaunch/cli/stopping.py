"""`cancel` and `delete`."""

from __future__ import annotations

from . import options
from .console import say


def cancel(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Stop a job and free its pods. Its ranks get SIGTERM and their grace; its log stays."""
    from ..cluster.handle import attach_all

    # From an array's end, or its gate would let the waiting elements go.
    for handle in reversed(attach_all(name, namespace, context)):
        state = handle.cancel().state
        say(f"{handle.name} is cancelled" if state == "Cancelled" else f"{handle.name} had already ended: {state}")


def delete(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Remove a job with all its objects and its log, stopping it if it runs."""
    from ..cluster.handle import attach_all

    for handle in reversed(attach_all(name, namespace, context)):
        handle.delete()
        say(f"{handle.name} is deleted")
