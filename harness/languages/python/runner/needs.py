"""Says what a test asked of the work, where the work lacks it or has it in another form."""

import re
import sys
from collections.abc import Container
from types import FunctionType, ModuleType

from . import loading, steps
from .faults import describe
from .student import methods_of, names_in

UNFIT_CALL = re.compile(r"([\w.]+)\(\) (takes|missing|got) ")


def modules_from(paths: Container[str]) -> list[ModuleType]:
    loaded = [one for name, one in list(sys.modules.items()) if name not in loading.others]
    return [one for one in loaded if getattr(one, "__dict__", {}).get("__file__") in paths]


def own_modules() -> list[ModuleType]:
    return modules_from(steps.own_files)


def defined_by_work() -> set[int]:
    """The ids of its functions and classes. `from lab import *` brings in any tests among them."""
    return {
        id(value)
        for module in own_modules()
        for value in vars(module).values()
        if issubclass(type(value), (FunctionType, type)) and getattr(value, "__module__", "") == module.__name__
    }


def needs_module(name: str) -> steps.Fault:
    return ("missing", f"The test needs the module {name}, and it was not handed in.", "", 0)


def needs(name: str, modules: list[ModuleType]) -> steps.Fault:
    found = "; ".join(f"{steps.own_files[str(one.__file__)]} has {names_in(one)}" for one in modules)
    return ("missing", f"The test needs {name}. Found: {found}.", "", 0)


def unfit_call(path: list[str], error: TypeError) -> steps.Fault | None:
    """Python blames the line of the call, but the mistake is in the `def`, as when `self` is left out."""
    for found in own_modules():
        for name in path:
            found = getattr(found, "__dict__", {}).get(name)
        if isinstance(found, FunctionType) and (file := steps.own_files.get(found.__code__.co_filename)):
            return ("crash", describe(error), file, found.__code__.co_firstlineno)
        if isinstance(found, type) and found.__init__ is object.__init__:
            methods = ", ".join(f"{name}()" for name, one in vars(found).items() if isinstance(one, FunctionType))
            return ("missing", f"The test needs __init__ in {found.__name__}. Found: {methods or 'none'}.", "", 0)
    return None


def need_behind(error: BaseException) -> steps.Fault | None:
    """For an error in the test's own code, which asked the work for a name that it lacks."""
    name, owner = getattr(error, "name", None), getattr(error, "obj", None)
    if isinstance(error, ModuleNotFoundError):
        return needs_module(name)
    if isinstance(error, TypeError) and (call := UNFIT_CALL.match(str(error))):
        return unfit_call(call[1].split("."), error)
    if isinstance(error, NameError) and name and own_modules():
        return needs(name, own_modules())
    if not isinstance(error, AttributeError) or not name:
        return None
    if any(owner is module for module in own_modules()):
        return needs(name, [owner])
    kind = owner if isinstance(owner, type) else type(owner)
    if any(module.__name__ == kind.__module__ for module in own_modules()):
        return ("missing", f"The test needs {name} in {kind.__name__}. Found: {methods_of(kind)}.", "", 0)
    return None
