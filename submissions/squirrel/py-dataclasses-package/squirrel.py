"""The squirrel, which runs from the nearest terrier.

Author: Sample Student
2 January 2027
"""

from animals import Animal, Cell


class Squirrel(Animal, watches=Cell.TERRIER, flees=True):
    def may_enter(self, cell: Cell) -> bool:
        match cell:
            case Cell.GRASS | Cell.FENCE | Cell.TREE:
                return True
            case _:
                return False
