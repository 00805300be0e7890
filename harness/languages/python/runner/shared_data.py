"""Notices when data that a file's tests share has been changed, without running any of the work's code."""

from collections import deque
from collections.abc import Iterable
from types import FunctionType, ModuleType, NoneType

CONTAINERS = {list, tuple, dict, set, frozenset, deque}
UNCHANGING = {NoneType, bool, int, float, complex, str, bytes, range, type, FunctionType, ModuleType}


def values_named(names: list[str], modules: Iterable[ModuleType]) -> list[object]:
    """In the modules and their classes."""
    owners = [
        owner
        for module in modules
        for owner in [module, *(one for one in vars(module).values() if issubclass(type(one), type))]
    ]
    return [vars(owner)[name] for owner in owners for name in names if name in vars(owner)]


class Snapshot:
    def __init__(self, values: list[object]) -> None:
        self.values = values
        self.sizes: list[int] = []
        self.contents = list(values)
        """Holding them keeps their ids from being given to others."""
        seen = set()
        for one in self.contents:
            if type(one) in CONTAINERS and id(one) not in seen:
                seen.add(id(one))
                inner = [*one, *one.values()] if type(one) is dict else list(one)
                self.sizes.append(len(inner))
                self.contents += inner

    def may_be_outdated(self) -> bool:
        """An object of any other kind can change unseen."""
        if not set(map(type, self.contents)) <= CONTAINERS | UNCHANGING:
            return True
        now = Snapshot(self.values)
        return now.sizes != self.sizes or list(map(id, now.contents)) != list(map(id, self.contents))
