"""
Proves that a `while` loop never ends: a turn has left all that the loop can reach as it was, so the next will too.
There is no proof where it can reach something that may change unseen, such as the clock, a file or an iterator.
"""

import sys
from _signal import getsignal, valid_signals
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from opcode import opmap
from types import (
    BuiltinFunctionType,
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MethodType,
    ModuleType,
    NoneType,
)

from .frames import codes_in, depth_of, names_used_by

SCALARS = {NoneType, bool, int, float, complex, str, bytes, range}
SEQUENCES = {list, tuple, deque}
"""Not a set, since what its `pop` gives depends on earlier ones."""
UNSEEN = {"input", "open", "eval", "exec", "globals", "locals", "vars", "dir", "breakpoint", "__import__"}
"""The built-in functions that read more than their arguments."""
HEAP_TYPE, OPTIMIZED = 1 << 9, 1
FIRST_WORDS = 16


class NoProof(Exception):
    """The loop changes something, or can reach something whose state cannot be seen."""


def looked_up(names: Iterable[str], *scopes: dict) -> list[object]:
    """Each name that is bound, and then its value. The grader's own do not steer the code."""
    own = (name for name in names if not name.startswith(("<", "__gradehound")))
    return [word for name in own for word in next(((name, one[name]) for one in scopes if name in one), ())]


def is_pure(value: object) -> bool:
    if type(value) is BuiltinFunctionType:
        return value.__module__ in ("builtins", "math") and value.__name__ not in UNSEEN
    if type(value) is ModuleType:
        return value.__name__ == "math" and not vars(value).get("__file__", "").endswith(".py")
    if type(value) is type:
        return value is deque or (value.__module__ == "builtins" and not value.__flags__ & HEAP_TYPE)
    return type(value) is GetSetDescriptorType


def parts_of(value: object) -> Iterable[object]:
    """None of the work's code is run."""
    kind = type(value)
    if kind in SEQUENCES:
        return value
    if kind is dict:
        return chain.from_iterable(value.items())
    if kind is FunctionType:
        if any(opmap["IMPORT_NAME"] in code.co_code[::2] for code in codes_in(value.__code__)):
            raise NoProof
        named = looked_up(names_used_by(value.__code__), value.__globals__, value.__builtins__)
        return [id(value.__code__), value.__defaults__, value.__kwdefaults__, value.__closure__, vars(value), *named]
    if kind is CellType:
        return [] if value == CellType() else [value.cell_contents]
    if kind is MethodType:
        return [value.__func__, value.__self__]
    if kind in (staticmethod, classmethod):
        return [value.__func__]
    if kind is property:
        return [value.fget, value.fset, value.fdel]
    if kind is type and value.__flags__ & HEAP_TYPE:
        return [value.__bases__, *chain.from_iterable(vars(value).items())]
    if all(one.__flags__ & HEAP_TYPE for one in kind.__mro__[:-1]) and kind.__dictoffset__:
        return [kind, object.__getattribute__(value, "__dict__")]
    raise NoProof


def state_of(values: list[object]) -> Iterator[object]:
    """Describes all that the values lead to, nearest first. The description keeps no object alive."""
    places, waiting = {}, [values]
    for one in waiting:
        yield id(type(one))
        for part in parts_of(one):
            if type(type(part)) is not type:
                raise NoProof
            if type(part) in SCALARS:
                yield type(part), part
            elif is_pure(part):
                yield "pure", id(part)
            else:
                if id(part) not in places:
                    places[id(part)] = len(waiting)
                    waiting.append(part)
                yield "at", places[id(part)]


def values_in(frame: FrameType, names: Iterable[str]) -> list[object]:
    code, variables = frame.f_code, frame.f_locals
    values = looked_up(names, variables, frame.f_globals, frame.f_builtins)
    if not code.co_flags & OPTIMIZED:
        # A class's body does not show the variables of the function around it.
        if code.co_freevars:
            raise NoProof
    elif type(variables) is dict:
        # Before Python 3.13 this is a copy, which would keep a file open after the code has let it go.
        for name in code.co_varnames + code.co_cellvars + code.co_freevars:
            variables.pop(name, None)
    return values


def can_be_interrupted() -> bool:
    handlers = map(getsignal, valid_signals())
    return len(sys._current_frames()) > 1 or any(type(one) in (FunctionType, MethodType) for one in handlers)


turns: dict[int, tuple[int, int, list]] = {}
"""By a loop's line: the depth of its call, how many words were asked for, and the state. Entering the loop removes this."""
changing: set[tuple[CodeType, int]] = set()
"""The loops that are not looked at again for now."""


def forget() -> None:
    turns.clear()
    changing.clear()


def is_stuck(frame: FrameType, names: Iterable[str], most_words: int) -> bool:
    """Called at the start of a turn, with the names in the loop."""
    loop = (frame.f_code, frame.f_lineno)
    try:
        return loop not in changing and repeats(frame, values_in(frame, names), most_words)
    except NoProof:
        changing.add(loop)
        return False


def repeats(frame: FrameType, values: list[object], most_words: int) -> bool:
    """Most loops differ in their first few values, so the whole state is only read once those have repeated."""
    depth, words, before = turns.get(frame.f_lineno, (0, 0, []))
    if depth != depth_of(frame):
        words = FIRST_WORDS
    elif list(islice(state_of(values), words)) != before or can_be_interrupted():
        raise NoProof
    elif words > FIRST_WORDS:
        return True
    else:
        words = most_words
    state = list(islice(state_of(values), words))
    if len(state) == most_words:
        raise NoProof
    turns[frame.f_lineno] = (depth_of(frame), words, state)
    return False
