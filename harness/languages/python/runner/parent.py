"""Loads the test frameworks once, and forks a runner for each request of sandbox/forking.ts. It never sees any work."""

import gc
import json
import os
import signal
import sys

from . import loading, unit_tests
from .confinement import confine_child, confine_parent
from .main import main as serve


def main() -> None:
    confine_parent()
    settings = json.loads(sys.argv.pop())
    loading.LIBRARY.extend(settings["packages"])
    sys.stdout = unit_tests.Printed()
    unit_tests.load_framework("unittest", [])
    if settings["hasPytest"]:
        unit_tests.load_framework("pytest", settings["pytestFolders"]).start_session()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for line in sys.stdin:
        request = json.loads(line)
        pipes = [os.pipe() for _ in ("input", "output", "errors", "status")]
        if (pid := os.fork()) == 0:
            return become_child(request, pipes)
        os.write(1, f"{json.dumps([pid, *(end for end, _ in pipes)])}\n".encode())
        close(pipes)


def close(pipes: list[tuple[int, int]]) -> None:
    for ends in pipes:
        for end in ends:
            os.close(end)


def become_child(request: dict, pipes: list[tuple[int, int]]) -> None:
    (stdin, _), (_, stdout), (_, stderr), (_, status) = pipes
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    # This byte says that the harness has opened the other ends.
    os.read(stdin, 1)
    for number, end in enumerate([stdin, stdout, stderr]):
        os.dup2(end, number)
    status = os.dup(status)
    close(pipes)
    confine_child(request["folderOptions"], request["processes"], status)
    os.environ.update(request["env"])
    if command := request.get("command"):
        os.execv(command[0], command)
    serve()
