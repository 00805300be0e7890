"""requests.ts describes the requests and the replies."""

from collections.abc import Callable, Iterable

MOST_AXES = 20
FIELDS = ("key", "id", "value", "depth")


def key_of(text: str) -> list[int]:
    return list(map(int, text.split(",")))


def item_value(text: str) -> str | int | float:
    return text[1:] if text.startswith("'") else int(text) if text.lstrip("-").isdigit() else float(text)


def word(value: object) -> str:
    text = str(value)
    return text if text.isalnum() else "".join("\u2423" if letter.isspace() else letter for letter in text)


def key_text(key: object) -> str:
    """Empty unless it is a few numbers."""
    try:
        return ",".join(map("%.17g".__mod__, key)) if len(key) <= MOST_AXES else ""
    except TypeError:
        return ""


def describe(call: str, entries: object) -> str:
    if entries is None:
        return "null\t"
    if not isinstance(entries, Iterable):
        raise TypeError(f"{call}() must return a list, but it returned something else.")
    text = ""
    for entry in entries:
        key, id, value, depth = (
            map(entry.get, FIELDS) if isinstance(entry, dict) else [getattr(entry, name, None) for name in FIELDS]
        )
        if not (key := key_text(key)):
            raise TypeError(
                f"{call}() must return entries with a key, id, value and depth, each key a list of numbers."
            )
        text += (
            f"{key} {word(id)} {word(value)} {word(depth)}\t"
            if call == "entries"
            else f"{key} {word(id)} {word(value)}\t"
        )
    return text


def driver(student, _part: str) -> Callable:
    trees: dict[str, object] = {}

    def answer(request: str, reply: Callable[[str], None]) -> None:
        call, name, *words = request.split(" ")
        if call == "new":
            trees[name] = student.exported_class("KDTree")(int(words[0]))
            return
        if name not in trees:
            raise RuntimeError("The tree could not be made.")
        # Each method is looked for when it is called, so that a missing one costs only its own marks.
        method = student.method(trees[name], call)
        if call == "insert":
            for key, id, value in zip(words[::3], words[1::3], words[2::3]):
                method(key_of(key), id, item_value(value))
        elif call == "range":
            for low, high in zip(words[::2], words[1::2]):
                reply(describe(call, method(key_of(low), key_of(high))))
        else:
            reply(describe(call, method()))

    return answer
