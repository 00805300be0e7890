"""Takes one turn for each request, as requests.ts describes."""

from collections.abc import Callable

METHODS = [
    "findClosest",
    "moveAnimal",
    *(f"get{what}{axis}" for what in ("Closest", "Current", "Previous") for axis in ("Row", "Col")),
]
MOST_RUNAWAYS = 8


def spelt(value: object) -> str:
    text = repr(value) if isinstance(value, (str, int, float, type(None))) else "an object"
    return text[:20].replace(";", " ")


def is_whole(value: object) -> bool:
    return hasattr(value, "__index__") or (isinstance(value, float) and value.is_integer())


def square(row: object, col: object) -> str:
    return f"{int(row)},{int(col)};" if is_whole(row) and is_whole(col) else f"{spelt(row)} and {spelt(col)};"


def driver(student, part: str) -> Callable:
    Animal = student.exported_class("Squirrel" if part == "squirrel" else "Terrier")
    animals: dict[int, list[Callable]] = {}
    field: list[list[str]] = []
    # Kept apart from the field, in which the student's code may swap whole rows.
    rows: list[list[str]] = []
    runaways = {"finding": 0, "moving": 0}

    def methods_of(animal: object) -> list[Callable]:
        return [student.method(animal, name) for name in METHODS]

    def answer(request: str, reply: Callable[[str], None]) -> None:
        nonlocal field, rows
        if runaways["finding"] == MOST_RUNAWAYS:
            return
        *numbers, cells = request.split(" ", 5)
        id, is_new, row, col, width = map(int, numbers)
        lines = [list(cells[at : at + width]) for at in range(0, len(cells), width)]
        if id < 0:
            field, rows = [], []
        for kept, line in zip(rows, lines):
            kept[:] = line
        rows += lines[len(rows) :]
        field[:] = rows[: len(lines)]

        doing = "finding"
        try:
            methods = (not is_new and animals.get(id)) or methods_of(Animal(row, col, field))
            if id >= 0:
                animals[id] = methods
            find, move, closest_row, closest_col, current_row, current_col, previous_row, previous_col = methods
            find()
            reply(square(closest_row(), closest_col()))
            if runaways["moving"] == MOST_RUNAWAYS:
                return
            doing = "moving"
            move()
            reply(square(current_row(), current_col()))
            reply(square(previous_row(), previous_col()))
        except (student.Stopped, RecursionError):
            runaways[doing] += 1
            raise

    return answer
