from animals import Animal, Cell


class Terrier(Animal, watches=Cell.SQUIRREL, flees=False):
    def may_enter(self, cell: Cell) -> bool:
        return cell in {Cell.GRASS, Cell.SQUIRREL}
