from animal import Animal, Step


class Squirrel(Animal):
    """Runs from the closest terrier. Fences and trees are no obstacle to it."""

    opponent = "D"
    obstacles = "SD"

    def plan(self, rows: int, cols: int) -> Step:
        return (-rows, -cols)
