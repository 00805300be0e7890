"""How a driver gets at what the student's entry file defines."""

from collections.abc import Callable
from types import ModuleType

from .faults import Mismatch
from .steps import Stopped, own_files


def snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)


def names_in(module: ModuleType) -> str:
    own = [name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__]
    return ", ".join(name for name in own if not name.startswith("__")) or "no function or class"


def methods_of(kind: type) -> str:
    names = [name for name in dir(kind) if not name.startswith("_") and callable(getattr(kind, name, None))]
    return ", ".join(f"{name}()" for name in names) or "none"


class Student:
    """A function or a method may have the name that is asked for, or that name in snake case."""

    Mismatch = Mismatch
    Stopped = Stopped

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def exported_class(self, name: str) -> type:
        return self.find("class", name, [name])

    def exported_function(self, name: str) -> Callable:
        return self.find("function", snake_case(name), [name, snake_case(name)])

    def method(self, instance: object, name: str) -> Callable:
        found = getattr(instance, name, None) or getattr(instance, snake_case(name), None)
        if callable(found):
            return found
        kind = type(instance)
        raise Mismatch(f"{kind.__name__} needs the method {snake_case(name)}(). Found: {methods_of(kind)}.")

    def find(self, what: str, name: str, spellings: list[str]) -> Callable:
        for spelling in spellings:
            if callable(found := getattr(self.module, spelling, None)):
                return found
        file = own_files[str(self.module.__file__)]
        raise Mismatch(f"{file} needs the {what} {name}. Found: {names_in(self.module)}.")
