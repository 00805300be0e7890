# Name: Sample Student
# Date: 1/2/27
import math

moves = ["DOWN_LEFT", "LEFT", "UP_LEFT", "UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT"]
turns = 0


class Squirrel:
    def __init__(self, row, col, field):
        self.currentRow = row
        self.currentCol = col
        self.field = field

    def findClosest(self):
        best = 9999
        for r in range(len(self.field)):
            for c in range(len(self.field[r])):
                if self.field[r][c] == "D":
                    d = math.sqrt((r - self.currentRow) ** 2 + (c - self.currentCol) ** 2)
                    print("dog at", r, c, "distance", d)
                    if d < best:
                        best = d
                        self.closestRow = r
                        self.closestCol = c

    def moveAnimal(self):
        global turns
        turns = turns + 1
        self.previousRow = self.currentRow
        self.previousCol = self.currentCol
        move = ""
        if self.closestRow < self.currentRow:
            move = "DOWN"
        if self.closestRow > self.currentRow:
            move = "UP"
        if self.closestCol < self.currentCol:
            move = move + "_RIGHT"
        if self.closestCol > self.currentCol:
            move = move + "_LEFT"
        print("turn", turns, "plan", move)
        self.tryMove(moves.index(move.strip("_")))

    def tryMove(self, i):
        if i == len(moves):
            print("stuck!!")
            return
        r = self.currentRow
        c = self.currentCol
        if "UP" in moves[i]:
            r -= 1
        if "DOWN" in moves[i]:
            r += 1
        if "LEFT" in moves[i]:
            c -= 1
        if "RIGHT" in moves[i]:
            c += 1
        try:
            ok = r >= 0 and c >= 0 and self.field[r][c] in "-FT"
        except:
            ok = False
        if ok == True:
            self.currentRow = r
            self.currentCol = c
        else:
            self.tryMove(i + 1)

    def getClosestRow(self): return self.closestRow
    def getClosestCol(self): return self.closestCol
    def getCurrentRow(self): return self.currentRow
    def getCurrentCol(self): return self.currentCol
    def getPreviousRow(self): return self.previousRow
    def getPreviousCol(self): return self.previousCol


# testing
s = Squirrel(0, 1, [["D", "S", "-"]])
s.findClosest()
s.moveAnimal()
print("should be 2:", s.getCurrentCol())
