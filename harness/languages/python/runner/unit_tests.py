"""Runs one file of unit tests at a time, with the work and the tests loaded afresh."""

import builtins
import gc
import io
import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder, SourceFileLoader
from types import ModuleType

from . import loading, steps
from .channel import Channel, decode
from .monitor import Monitor, Test
from .needs import needs, needs_module
from .pauses import shorten_pauses

LONGEST_PRINTED = 2**22
"""A test may read back what was printed, as it can under `unittest --buffer`."""
PYTEST_NEEDS = (
    "pytest _pytest pluggy iniconfig packaging pygments py attr attrs exceptiongroup tomli colorama typing_extensions"
)

settings: list[str] = []
cuts: dict[str, int] = {}
listens = bails = False
plain_import = builtins.__import__

# The tests' helpers are imported again for each run.
SourceFileLoader.source_to_code = staticmethod(cache(SourceFileLoader("", "").source_to_code))
loading.load_each_file_once()


class Kept(io.BytesIO):
    """Keeps the start of what is written. It stays open, since the work may put a stream of its own around it."""

    def write(self, data: bytes) -> int:
        return super().write(data) if self.tell() < LONGEST_PRINTED else len(data)

    def fileno(self) -> int:
        return sys.__stderr__.fileno()

    def close(self) -> None:
        pass


class Printed(io.TextIOWrapper):
    """Has all that a real standard output has, such as `reconfigure` and `buffer`."""

    def __init__(self) -> None:
        self.kept = Kept()
        super().__init__(self.kept, "utf-8", "backslashreplace", newline="\n", write_through=True)

    def getvalue(self) -> str:
        return self.kept.getvalue().decode(errors="replace")


class MachinePytest:
    """Lends pytest from among the machine's packages, and none of the others."""

    folders: list[str] = []

    @classmethod
    def find_spec(cls, name: str, *_: object) -> object:
        return PathFinder.find_spec(name, cls.folders) if name in PYTEST_NEEDS.split() else None


def stand_in(name: str, fault: steps.Fault) -> type:
    """A class, so that it can stand for a function, a class or an exception. Any use of it stops the test."""

    def stop(*_: object, **__: object) -> None:
        raise steps.current.stop(fault)

    def attribute(_: type, key: str) -> None:
        if key.startswith("_") or key == "pytestmark":
            raise AttributeError(key)
        stop()

    uses = dict.fromkeys(["__call__", "__iter__", "__getitem__", "__len__"], stop)
    return type("Missing", (type,), {**uses, "__getattr__": attribute, "__bool__": lambda _: True})(
        name, (Exception,), {}
    )


def is_own_package(module: ModuleType) -> bool:
    """It need not have a file of its own."""
    return all(folder.startswith(loading.FOLDER) for folder in vars(module).get("__path__", ["/"]))


def lenient_import(monitor: Monitor) -> object:
    """Under `from lab import a, b` in a test file, a missing `a` fails only the tests that use it, unless the file tries that."""

    def import_(
        name: str, globals: dict | None = None, locals: object = None, fromlist: tuple = (), level: int = 0
    ) -> object:
        importer = (globals or {}).get("__file__")
        if level == 0 and importer in steps.own_files:
            name = loading.as_the_work_means(name)
        module = plain_import(name, globals, locals, fromlist, level)
        if not fromlist or importer not in monitor.test_files:
            return module
        has_own_file = vars(module).get("__file__") in steps.own_files
        if not has_own_file and not is_own_package(module):
            return module
        lacking = [one for one in fromlist if one != "*" and not hasattr(module, one)]
        if not lacking or sys._getframe(2).f_lineno in monitor.tried_imports[importer]:
            return module
        padded = ModuleType(module.__name__)
        padded.__dict__.update({one: getattr(module, one) for one in fromlist if one not in lacking})
        for one in lacking:
            monitor.missing[one] = needs(one, [module]) if has_own_file else needs_module(one)
            setattr(padded, one, stand_in(one, monitor.missing[one]))
        return padded

    return import_


def load_framework(framework: str, pytest_folders: list[str]) -> ModuleType:
    """Takes every folder of the student's off the path."""
    if MachinePytest not in sys.meta_path:
        sys.meta_path.append(MachinePytest)
    MachinePytest.folders = pytest_folders
    sys.path[:] = [*loading.LIBRARY, os.path.join(os.path.dirname(__file__), "stand_ins")]
    name = f"{__package__}.with_{framework}"
    if name not in sys.modules:
        # It makes many objects and no garbage, so the collector need never look at them.
        gc.disable()
        __import__(name)
        gc.freeze()
        gc.enable()
        loading.others.update(sys.modules)
    return sys.modules[name]


def put_python_on_path() -> None:
    """For tests that run the work as `python3 lab.py`."""
    folder = os.path.join(loading.FOLDER, ".gradehound", "bin")
    os.environ["PATH"] = os.pathsep.join([folder, os.environ.get("PATH", "")])
    os.makedirs(folder, exist_ok=True)
    for name in ("python", "python3"):
        with suppress(OSError):
            os.symlink(sys.executable, os.path.join(folder, name))


def run_file(monitor: Monitor) -> None:
    file = json.loads(settings[0])
    at = lambda place: os.path.normpath(os.path.join(loading.FOLDER, place))
    monitor.test_files = {at(place): name for place, name in file["tests"].items()}
    monitor.tried_imports = {at(place): lines for place, lines in file["triedImports"].items()}
    monitor.broken = {at(place): name for place, name in file["broken"].items()}
    monitor.passes_expected_failures = file["passesExpectedFailures"]
    monitor.shared_names = file["sharedNames"]
    for name, own, line in file["alwaysEqual"]:
        monitor.send("tampered", [], ("always-equal", name, own, line))
    if not file["framework"]:
        return
    if file["startsPrograms"]:
        put_python_on_path()
    framework = load_framework(file["framework"], file["pytestFolders"])
    sys.path[:] = [*map(at, file["folders"]), *sys.path, at(file["lastFolder"])]
    # The instructor chose these names. No other file of the student's may stand in for a loaded module.
    loading.forget_shadowed(file["entriesOnPath"])
    loading.aliases.update({loading.OWN + name: at(place) for name, place in file["namesakes"].items()})
    # Where the project is itself a package, a sandbox may not let the folder above it be searched.
    if os.path.exists(at("__init__.py")):
        loading.aliases[os.path.basename(loading.FOLDER)] = at("__init__.py")
    if listens:
        from .calls import listen

        listen(monitor.test_files, monitor.send)
    framework.run(at(file["path"]), monitor)


def obey(word: str, fields: list[str], channel: Channel, seed: int) -> None:
    global listens, bails
    if word == "listen":
        listens = True
        return
    if word == "bail":
        bails = True
        return
    if word == "testfile":
        settings[:] = [decode(fields[0])]
        return
    if word == "cut":
        cuts.update((decode(id), int(most)) for id, most in (field.split(":") for field in fields))
        return
    ordinary, budgets, scans, runaways, *ids = fields
    if loading.take_modules():
        # A module is a cycle, and the work may have filled it with large tables.
        gc.collect()
    sys.path_importer_cache.clear()
    loading.seed_random(seed)
    shorten_pauses()
    steps.charge_scans(scans == "true")
    sys.stdout, sys.stderr = Printed(), Printed()
    sys.argv = ["tests"]
    builtins.__import__ = lambda *args, **named: importer(*args, **named)
    by_id = {decode(id): list(map(int, each)) for id, *each in (entry.split(":") for entry in budgets.split(","))}
    monitor = Monitor(channel, int(ordinary), by_id, decode(runaways).splitlines(), list(map(decode, ids)), dict(cuts))
    monitor.bails, bails = bails, False
    importer = lenient_import(monitor)
    cuts.clear()
    try:
        run_file(monitor)
    except BaseException as error:
        monitor.ended(Test(""), error)
    builtins.__import__ = plain_import
    os.chdir(loading.FOLDER)
    monitor.send("done")
