from animal import Animal, Step


class Terrier(Animal):
    """Runs at the closest squirrel."""

    opponent = "S"
    obstacles = "DFT"

    def plan(self, rows: int, cols: int) -> Step:
        return (rows, cols)
