"""Does for a forked process what the commands in sandbox/namespaces.ts do for a new one."""

import ctypes
import os
import resource
import signal

NOBODY = 65534
NEW_USERS = 0x10000000
NEW_MOUNTS, NEW_PROCESSES, NEW_NETWORK, NEW_IPC, NEW_HOST = 0x20000, 0x20000000, 0x40000000, 0x8000000, 0x4000000
NOSUID_NODEV_NOEXEC = ctypes.c_ulong(2 | 4 | 8)
SET_PARENT_DEATH_SIGNAL = 1
CAPABILITY_VERSION = 0x20080522

libc = ctypes.CDLL(None, use_errno=True)
unshare, mount, prctl, capset = libc.unshare, libc.mount, libc.prctl, libc.capset
capability_header, no_capabilities = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION), (ctypes.c_uint32 * 6)()


def check(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


def write(path: str, text: str) -> None:
    descriptor = os.open(path, os.O_WRONLY)
    os.write(descriptor, text.encode())
    os.close(descriptor)


def enter_namespaces(others: int = 0) -> None:
    user, group = os.geteuid(), os.getegid()
    check(unshare(NEW_USERS | others))
    write("/proc/self/setgroups", "deny")
    write("/proc/self/uid_map", f"{NOBODY} {user} 1")
    write("/proc/self/gid_map", f"{NOBODY} {group} 1")


def drop_capabilities() -> None:
    check(capset(capability_header, no_capabilities))


def confine_parent() -> None:
    """It starts with the power to undo the sandbox's mounts, which the packages that it loads must not have."""
    enter_namespaces()
    drop_capabilities()


def status_of(pid: int) -> int:
    """As a shell counts. Any orphan that ends meanwhile is reaped too."""
    while (ended := os.wait())[0] != pid:
        pass
    code = os.waitstatus_to_exitcode(ended[1])
    return code if code >= 0 else 128 - code


def confine_child(folder_options: str, processes: int, status_pipe: int) -> None:
    """
    Returns only in a grandchild, with its own users, mounts, processes, network and working folder. The caller stays
    outside and reports the status. Between them is process 1, whose capabilities close it to the grandchild.
    """
    enter_namespaces(NEW_MOUNTS | NEW_PROCESSES | NEW_NETWORK | NEW_IPC | NEW_HOST)
    if first := os.fork():
        os.write(status_pipe, b"%d" % status_of(first))
        os._exit(0)
    os.close(status_pipe)
    check(prctl(SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL)))
    folder = os.getcwdb()
    check(mount(b"tmpfs", folder, b"tmpfs", NOSUID_NODEV_NOEXEC, folder_options.encode()))
    os.chdir(folder)
    check(mount(b"proc", b"/proc", b"proc", NOSUID_NODEV_NOEXEC, None))
    # A further user namespace would give the capabilities back.
    write("/proc/sys/user/max_user_namespaces", "0")
    resource.setrlimit(resource.RLIMIT_NPROC, (processes, processes))
    if runtime := os.fork():
        os._exit(status_of(runtime))
    drop_capabilities()
