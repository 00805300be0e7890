// Squirrel.java
// Author: Sample Student
// Date:   12/28/2026
// Class:  CS160
// This is a sample written for the gradehound project.

public class Squirrel implements AnimalInterface {

    private int currentRow;
    private int currentCol;
    private int previousRow = -1;
    private int previousCol = -1;
    private int closestRow = -1;
    private int closestCol = -1;
    private char[][] field;

    public Squirrel(int row, int col, char[][] field) {
        currentRow = row;
        currentCol = col;
        this.field = field;
    }

    public int getCurrentRow() { return currentRow; }
    public int getCurrentCol() { return currentCol; }
    public int getPreviousRow() { return previousRow; }
    public int getPreviousCol() { return previousCol; }
    public int getClosestRow() { return closestRow; }
    public int getClosestCol() { return closestCol; }

    public void findClosest() {
        double minimum = 100;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[0].length; col++) {
                if (field[row][col] == 'D') {
                    double distance = Math.sqrt(Math.pow(row - currentRow, 2) + Math.pow(col - currentCol, 2));
                    if (distance <= minimum) {
                        minimum = distance;
                        closestRow = row;
                        closestCol = col;
                    }
                }
            }
        }
        previousRow = currentRow;
        previousCol = currentCol;
    }

    public void moveAnimal() {
        // STEP 1
        eMove move = eMove.NO_MOVE;
        if (closestRow == currentRow && closestCol < currentCol) move = eMove.RIGHT;
        else if (closestRow == currentRow && closestCol > currentCol) move = eMove.LEFT;
        else if (closestRow > currentRow && closestCol == currentCol) move = eMove.UP;
        else if (closestRow < currentRow && closestCol == currentCol) move = eMove.DOWN;
        else if (closestRow < currentRow && closestCol > currentCol) move = eMove.DOWN_LEFT;
        else if (closestRow < currentRow && closestCol < currentCol) move = eMove.DOWN_RIGHT;
        else if (closestRow > currentRow && closestCol > currentCol) move = eMove.UP_LEFT;
        else if (closestRow > currentRow && closestCol < currentCol) move = eMove.UP_RIGHT;

        // STEP 2
        if (move == eMove.DOWN_LEFT && !isValid(currentRow + 1, currentCol - 1)) move = eMove.LEFT;
        if (move == eMove.LEFT && !isValid(currentRow, currentCol - 1)) move = eMove.UP_LEFT;
        if (move == eMove.UP_LEFT && !isValid(currentRow - 1, currentCol - 1)) move = eMove.UP;
        if (move == eMove.UP && !isValid(currentRow - 1, currentCol)) move = eMove.UP_RIGHT;
        if (move == eMove.UP_RIGHT && !isValid(currentRow - 1, currentCol + 1)) move = eMove.RIGHT;
        if (move == eMove.RIGHT && !isValid(currentRow, currentCol + 1)) move = eMove.DOWN_RIGHT;
        if (move == eMove.DOWN_RIGHT && !isValid(currentRow + 1, currentCol + 1)) move = eMove.DOWN;
        if (move == eMove.DOWN && !isValid(currentRow + 1, currentCol)) move = eMove.DOWN_LEFT;
        if (move == eMove.DOWN_LEFT && !isValid(currentRow + 1, currentCol - 1)) {
            move = eMove.NO_MOVE;
            return;
        }

        // STEP 3
        switch (move) {
            case LEFT:       currentCol--; break;
            case UP_LEFT:    currentRow--; currentCol--; break;
            case UP:         currentRow--; break;
            case UP_RIGHT:   currentRow--; currentCol++; break;
            case RIGHT:      currentCol++; break;
            case DOWN_RIGHT: currentRow++; currentCol++; break;
            case DOWN:       currentRow++; break;
            case DOWN_LEFT:  currentRow++; currentCol--; break;
            default: break;
        }
    }

    private boolean isValid(int row, int col) {
        if (row < 0 || row > field.length) return false;
        if (col < 0 || col > field[0].length) return false;
        if (field[row][col] == 'D') return false;
        if (field[row][col] == 'S') return false;
        return true;
    }
}
