"""Calls a function as a module is imported. It is copied out of the bundle, and suits any Python 3."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


class _Finder:
    def __init__(self, name: str) -> None:
        self.name = name
        self.before: "list[Callable[[], None]]" = []  # noqa: UP037
        self.after: "list[Callable[[Any], None]]" = []  # noqa: UP037

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name != self.name:
            return None
        import importlib.machinery as machinery

        others = [each for each in sys.meta_path if not isinstance(each, _Finder) and hasattr(each, "find_spec")]
        spec = next(filter(None, (each.find_spec(name, path) for each in others)), None)
        # Any other loader may serve many modules.
        if not spec or not isinstance(spec.loader, (machinery.SourceFileLoader, machinery.ExtensionFileLoader)):
            return None
        execute = spec.loader.exec_module

        def exec_module(module: "Any") -> None:
            for prepare in self.before:
                prepare()
            execute(module)
            for react in self.after:
                react(module)

        spec.loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec


def _finder_of(name: str) -> _Finder:
    for finder in sys.meta_path:
        if isinstance(finder, _Finder) and finder.name == name:
            return finder
    new = _Finder(name)
    sys.meta_path.insert(0, new)
    return new


def before_import(name: str, prepare: "Callable[[], None]") -> None:
    _finder_of(name).before.append(prepare)


def after_import(name: str, react: "Callable[[Any], None]") -> None:
    _finder_of(name).after.append(react)


def wrap_after_import(name: str, function: str, wrap: "Callable[[Any], Any]") -> None:
    """Where the module has no such function, nothing changes."""

    def react(module: "Any") -> None:
        if hasattr(module, function):
            setattr(module, function, wrap(getattr(module, function)))

    after_import(name, react)
