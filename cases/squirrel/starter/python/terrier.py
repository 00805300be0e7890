# Name:
# Date:


class Terrier:
    def __init__(self, row, col, field):
        self.current_row = row
        self.current_col = col
        self.field = field
        self.closest_row = -1
        self.closest_col = -1
        self.previous_row = -1
        self.previous_col = -1

    def find_closest(self):
        # Begin here: find the closest squirrel ('S'), and store its row and column.
        pass

    def move_animal(self):
        # Remember the previous position. Then plan a move toward the closest squirrel,
        # adjust it if it is not valid, and make it. For now the animal just walks left.
        self.current_col -= 1

    def get_closest_row(self):
        return self.closest_row

    def get_closest_col(self):
        return self.closest_col

    def get_current_row(self):
        return self.current_row

    def get_current_col(self):
        return self.current_col

    def get_previous_row(self):
        return self.previous_row

    def get_previous_col(self):
        return self.previous_col
