"""The files in the working folder. Names that start with a dot are the grader's."""

import gc
import io
import os

from .channel import encode
from .loading import FOLDER

MOST_BYTES = 8 * 2**20


def stamps() -> dict[str, tuple[int, int]]:
    found = {}
    for above, folders, names in os.walk(FOLDER):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (os.path.join(above, name) for name in sorted(names) if not name.startswith(".")):
            if os.path.isfile(path) and not os.path.islink(path):
                stats = os.stat(path)
                found[path] = (stats.st_mtime_ns, stats.st_size)
    return found


def close_open_files() -> None:
    """As Python does at its end, so that what a program wrote and never closed is saved."""
    for kind in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
        for file in [one for one in gc.get_objects() if type(one) is kind]:
            try:
                if isinstance(file.name, str) and not file.name.startswith("<"):
                    file.close()
            except (OSError, ValueError, AttributeError):
                pass


def written_since(before: dict[str, tuple[int, int]]) -> str:
    """As languages/protocol.ts describes."""
    close_open_files()
    written, room = [], MOST_BYTES
    try:
        for path, stamp in stamps().items():
            if before.get(path) != stamp:
                with open(path, "rb") as file:
                    content = file.read(room)
                room -= len(content)
                written.append(f"{encode(os.path.relpath(path, FOLDER).replace(os.sep, '/'))}:{encode(content)}")
    except OSError:
        pass  # The program has locked something. Nobody else could read it either.
    return " ".join(written)


def empty_folder(folder: str = FOLDER) -> bool:
    """Returns whether all that is not the grader's is gone."""
    try:
        for entry in list(os.scandir(folder)):
            if folder == FOLDER and entry.name == ".gradehound":
                continue
            if not entry.is_dir(follow_symlinks=False):
                os.remove(entry)
            elif empty_folder(entry.path):
                os.rmdir(entry)
            else:
                return False
    except (OSError, RecursionError):
        return False
    return True
