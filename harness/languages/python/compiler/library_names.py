"""Answers `namesIn` of languages/language.ts, for the standard library. It imports modules, so it has its own process."""

import json
import pkgutil
import sys
import warnings
from contextlib import suppress
from importlib import import_module

NOT_IMPORTED = {"antigravity", "this", "idlelib", "turtledemo"}
"""Importing one of these does something."""


def loaded(name: str) -> list[object]:
    with suppress(Exception):
        return [import_module(name)]
    return []


def members_of(owner: object) -> list[str]:
    folders = vars(owner).get("__path__", []) if isinstance(owner, type(sys)) else []
    return [*dir(owner), *(one.name for one in pkgutil.iter_modules(folders))]


def names_in(owner: str) -> set[str]:
    standard = sorted(name for name in sys.stdlib_module_names - NOT_IMPORTED if name[0] != "_")
    modules = {name: module for name in standard for module in loaded(name)}
    named = [*modules.items(), *(pair for module in modules.values() for pair in list(vars(module).items()))]
    if not owner:
        owners = [*modules.values(), *(value for _, value in named if isinstance(value, type))]
        return {*sys.stdlib_module_names, *(name for one in owners for name in members_of(one))}
    first, *rest = owner.split(".")
    found = [value for name, value in named if name.lower() == first.lower()]
    for word in rest:
        found = [getattr(one, word) for one in found if hasattr(one, word)]
    return {name for one in found for name in members_of(one)}


def main() -> None:
    warnings.simplefilter("ignore")
    print(json.dumps(sorted(names_in(sys.argv[1]))))
