"""`cancel` and `delete`."""

from __future__ import annotations

from . import options
from .console import say


def cancel(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Stop a job and free its pods. Its ranks get SIGTERM and their grace; its log stays."""
    from ..cluster.handle import attach

    state = attach(name, namespace=namespace, context=context).cancel().state
    say(f"{name} is cancelled" if state == "Cancelled" else f"{name} had already ended: {state}")


def delete(name: options.Name, namespace: options.Namespace = None, context: options.Context = None) -> None:
    """Remove a job with all its objects and its log, stopping it if it runs."""
    from ..cluster.handle import attach

    attach(name, namespace=namespace, context=context).delete()
    say(f"{name} is deleted")
