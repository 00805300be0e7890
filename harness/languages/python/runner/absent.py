"""Stands in for a name that an import did not find, so that only the code which uses it fails."""

import sys
from collections.abc import Callable


def stand_in(name: str, error: Callable[[], BaseException]) -> type:
    """A class, so that it can stand for a function, a class or an exception. Any use of it raises the error."""

    def fail(*_: object, **__: object) -> None:
        raise error()

    def attribute(_: type, key: str) -> None:
        if key.startswith("_") or key == "pytestmark":
            raise AttributeError(key)
        fail()

    uses = dict.fromkeys(["__call__", "__iter__", "__getitem__", "__len__"], fail)
    return type("Missing", (type,), {**uses, "__getattr__": attribute, "__bool__": lambda _: True})(
        name, (Exception,), {}
    )


def do_without(names: tuple[str, ...]) -> None:
    """For compiler/stray_imports.py. The file does not use these names, but another may import them from it."""
    error = sys.exc_info()[1]
    sys._getframe(1).f_globals.update({name: stand_in(name, lambda: error) for name in names})
