# Reference solution, by the gradehound maintainers, 2027-01-02.

Step = tuple[int, int]

# A blocked move gives way to the next. The list is walked once, not in a circle.
MOVES = [(1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


class Animal:
    """All that a squirrel and a terrier have in common."""

    opponent: str
    obstacles: str

    def __init__(self, row: int, col: int, field: list[list[str]]) -> None:
        self.row, self.col = row, col
        self.field = field
        self.closest = self.previous = (-1, -1)

    def plan(self, rows: int, cols: int) -> Step:
        """The move that the animal would like, given the step that leads toward its opponent."""
        raise NotImplementedError

    def find_closest(self) -> None:
        smallest = float("inf")
        self.closest = (-1, -1)
        for row, cells in enumerate(self.field):
            for col, cell in enumerate(cells):
                if cell != self.opponent:
                    continue
                distance = (row - self.row) ** 2 + (col - self.col) ** 2
                if distance < smallest:
                    smallest = distance
                    self.closest = (row, col)

    def move_animal(self) -> None:
        self.previous = (self.row, self.col)
        planned = self.plan(sign(self.closest[0] - self.row), sign(self.closest[1] - self.col))
        for rows, cols in MOVES[MOVES.index(planned) :]:
            if self.is_valid(self.row + rows, self.col + cols):
                self.row += rows
                self.col += cols
                return

    def is_valid(self, row: int, col: int) -> bool:
        if row < 0 or row >= len(self.field):
            return False
        if col < 0 or col >= len(self.field[0]):
            return False
        return self.field[row][col] not in self.obstacles

    def get_closest_row(self) -> int:
        return self.closest[0]

    def get_closest_col(self) -> int:
        return self.closest[1]

    def get_current_row(self) -> int:
        return self.row

    def get_current_col(self) -> int:
        return self.col

    def get_previous_row(self) -> int:
        return self.previous[0]

    def get_previous_col(self) -> int:
        return self.previous[1]
