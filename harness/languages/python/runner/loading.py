"""Gives Python's own import system the counted code of the student's files, and forgets them between cases."""

import _imp
import builtins
import gc
import io
import marshal
import os
import site
import sys
from binascii import a2b_base64
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .channel import decode
from .steps import own_files

FOLDER = os.getcwd()
LIBRARY = sys.path[1:]
"""The standard library, and then the assignment's packages."""
OWN = "own_"
"""Comes before the name of a module of the work that has the name of a standard one."""

code_by_path: dict[str, CodeType] = {}
aliases: dict[str, str] = {}
others: set[str] = set(sys.modules)
"""The names of loaded modules that are not the work's or the tests'."""
with_finalizers: set[str] = set()
"""The paths of the code that mentions `__del__`."""


def path_of(field: str) -> str:
    return os.path.normpath(os.path.join(FOLDER, decode(field)))


def obey(word: str, fields: list[str]) -> None:
    """The lines of a prelude, as starts.ts writes them."""
    if word == "file":
        path = path_of(fields[0])
        if decode(fields[0]).endswith("/"):
            return os.makedirs(path, exist_ok=True)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(a2b_base64(fields[1]))
    elif word == "code":
        path, code = path_of(fields[0]), a2b_base64(fields[2])
        code_by_path[path] = marshal.loads(code)
        if b"__del__" in code:
            with_finalizers.add(path)
        _imp._fix_co_filename(code_by_path[path], path)
        if fields[1]:
            own_files[path] = decode(fields[1])
    elif word == "alias":
        aliases[decode(fields[0])] = path_of(fields[1])
    elif word == "packages":
        LIBRARY.append(decode(fields[0]))
    else:
        raise ValueError(f"unknown request {word}")


class Aliases:
    """Finds a file that is not where an import says, as when an upload form has dropped the folders."""

    @staticmethod
    def find_spec(name: str, path: list[str] | None = None, *_: object) -> ModuleSpec | None:
        if name not in aliases:
            return None
        found, is_file = PathFinder.find_spec(name, path), aliases[name].endswith(".py")
        # A mere folder of that name, as stack/ is for stack/stack.py, does not hide the file.
        if found and (found.has_location or not is_file):
            return found
        return spec_for(name, aliases[name]) if is_file else ModuleSpec(name, None, is_package=True)


def spec_for(name: str, path: str) -> ModuleSpec:
    spec = ModuleSpec(name, SourceFileLoader(name, path), origin=path)
    spec.has_location = True
    if os.path.basename(path) == "__init__.py":
        spec.submodule_search_locations = [os.path.dirname(path)]
    return spec


def take_modules() -> dict[str, ModuleType]:
    """Removes and returns the modules of the work and the tests, so that the next import runs them afresh."""
    taken = {}
    for name in sorted(sys.modules.keys() - others, reverse=True):
        facts = getattr(sys.modules[name], "__dict__", {})
        place = facts.get("__file__") or next(iter(facts.get("__path__") or [""]))
        if name in aliases or str(place).startswith(FOLDER + os.sep):
            taken[name] = sys.modules[name]
        else:
            others.add(name)
    for name in taken:
        del sys.modules[name]
    return taken


def run_finalizers() -> None:
    """Python would do so only after it has taken the step counter out of the builtins, when no counted code can run."""
    if with_finalizers:
        # The collector might close a file before its buffer is written.
        files = [one for one in gc.get_objects() if issubclass(type(one), io.IOBase)]
        sys.modules["__main__"] = ModuleType("__main__")
        take_modules()
        gc.collect()
        del files


def forget_shadowed(names: list[str]) -> None:
    """A file such as random.py hides the standard module, even one that the runner has loaded for itself."""
    for name in names:
        if name in others and getattr(getattr(sys.modules.get(name), "__spec__", None), "has_location", False):
            others.remove(name)
            del sys.modules[name]


def as_the_work_means(name: str) -> str:
    """Under unit tests, a file such as statistics.py hides the standard module from the work alone."""
    top = name.partition(".")[0]
    is_hidden = OWN + top in aliases and not (_imp.is_builtin(top) or _imp.is_frozen(top))
    return OWN + name if is_hidden else name


def load_each_file_once() -> None:
    """Under unit tests, a file may be found both as `account` and as `bank.account`. Its classes must be the same."""
    execute = SourceFileLoader.exec_module

    def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
        file = own_files.get(loader.path)
        is_imported = file and getattr(module.__spec__, "_initializing", False)
        loaded = [sys.modules[name] for name in sys.modules.keys() - others - {"__main__"}] if is_imported else []
        same = [one for one in loaded if one is not module and own_files.get(getattr(one, "__file__", "")) == file]
        if same:
            sys.modules[module.__name__] = same[0]
        else:
            execute(loader, module)

    SourceFileLoader.exec_module = exec_module


def new_module(path: str, is_main: bool, fallbacks: list[str]) -> ModuleType:
    """The entry's module, not yet run. Its own folder comes first in the search path, as when its author runs it."""
    folder, name = os.path.split(os.path.splitext(path)[0])
    sys.path[:] = [folder, *LIBRARY, *fallbacks]
    stems = [one.removeprefix(folder + os.sep).removesuffix(".py") for one in code_by_path]
    forget_shadowed([stem.removesuffix(os.sep + "__init__") for stem in stems])
    module = ModuleType("__main__" if is_main else name)
    module.__file__ = path
    if os.path.exists(os.path.join(folder, "__init__.py")):
        module.__package__ = os.path.basename(folder)
    sys.modules[module.__name__] = module
    return module


def run(module: ModuleType) -> ModuleType:
    exec(SourceFileLoader(module.__name__, module.__file__).get_code(module.__name__), module.__dict__)
    return module


def seed_random(seed: int) -> None:
    """Numbers that the code does not seed itself are the same in every run."""
    random = sys.modules.get("random")
    if random is None or not hasattr(random, "SystemRandom"):
        return
    if not hasattr(random.Random.seed, "plain"):
        plain = random.Random.seed

        def seeded(self: object, a: object = None, version: int = 2) -> None:
            plain(self, random.getrandbits(64) if a is None else a, version)

        seeded.plain = plain
        random.Random.seed = seeded
        random.seed = random._inst.seed
    random.seed(seed)


def do_without() -> None:
    """For compiler/stray_imports.py. It does not excuse an import that failed inside another of the student's files."""
    trace = sys.exc_info()[2]
    while trace := trace.tb_next:
        if trace.tb_frame.f_code.co_filename in own_files:
            raise


def install() -> None:
    read_code = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        return code_by_path.get(os.path.abspath(loader.path)) or read_code(loader, name)

    SourceFileLoader.get_code = get_code
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Aliases)
    builtins.__dict__["<absent>"] = do_without
    # Python is started without `site`, which would show the machine's own packages. It gives `exit` and `help` too.
    site.setquit()
    site.sethelper()
