"""Calls with plain values, written as assignment/generated/value.ts describes: hears the tests', and makes others."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType

from .channel import decode, encode
from .steps import own_files
from .student import Student

MOST_WORDS = 2000
DEEPEST = 20
SCALARS = {int: "int", float: "float", str: "str", bool: "bool", type(None): "none"}
COLLECTIONS = {"list": list, "tuple": tuple, "set": set, "map": dict, "pair": tuple}
READERS = {"int": int, "float": float, "str": str, "bool": "True".__eq__, "none": lambda _: None}


def words_of(value: object, depth: int = 0) -> Iterator[str]:
    if type(value) in SCALARS:
        yield f"{SCALARS[type(value)]}:{encode(str(value))}"
    elif depth > DEEPEST or not isinstance(value, (list, tuple, set, dict)):
        yield f"other:{encode(type(value).__name__)}"
    else:
        kind = next(name for name, made in COLLECTIONS.items() if isinstance(value, made))
        yield f"{kind}#{len(value)}"
        for item in value:
            if kind == "map":
                yield "pair#2"
            for part in (item, value[item]) if kind == "map" else (item,):
                yield from words_of(part, depth + 1)


def written(kind: str, values: list) -> str:
    words = list(islice(words_of(values), 1, MOST_WORDS + 1))
    return " ".join([f"{kind}#{len(values)}", *words]) if len(words) < MOST_WORDS else "other:"


def read(words: Iterator[str]) -> object:
    word = next(words)
    if ":" in word:
        kind, text = word.split(":")
        return READERS[kind](decode(text))
    kind, count = word.split("#")
    return COLLECTIONS[kind](read(words) for _ in range(int(count)))


def listen(test_files: dict[str, str], send: Callable[[str, list[str]], None]) -> None:
    """Reports each call that a test makes to one of the work's functions."""

    def on_event(frame: FrameType, event: str, _: object) -> None:
        code = frame.f_code
        if event == "call" and code.co_filename in own_files and frame.f_back.f_code.co_filename in test_files:
            # A generator is "called" again each time it is resumed, further on in its code.
            if frame.f_lineno == code.co_firstlineno:
                arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
                send("called", [written(code.co_name, arguments)])

    sys.setprofile(on_event)


def driver(student: Student, _part: str) -> Callable:
    """Replies with the result, and then the arguments as the call left them."""

    def answer(request: str, reply: Callable[[str], None]) -> None:
        name, rest = request.split("#", 1)
        arguments = read(iter(f"list#{rest}".split(" ")))
        result = student.exported_function(name)(*arguments)
        if isinstance(result, Iterator):
            result = list(islice(result, MOST_WORDS))
        reply(written("answer", [result, arguments]))

    return answer
