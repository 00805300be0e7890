// Name:
// Date:

public class Squirrel implements AnimalInterface {
    private final char[][] field;
    private int currentRow;
    private int currentCol;
    private int closestRow = -1;
    private int closestCol = -1;
    private int previousRow = -1;
    private int previousCol = -1;

    public Squirrel(int row, int col, char[][] field) {
        this.currentRow = row;
        this.currentCol = col;
        this.field = field;
    }

    public void findClosest() {
        // Begin here: find the closest terrier ('D'), and store its row and column.
    }

    public void moveAnimal() {
        // Remember the previous position. Then plan a move away from the closest terrier,
        // adjust it if it is not valid, and make it. For now the animal just walks right.
        currentCol++;
    }

    public int getClosestRow() {
        return closestRow;
    }

    public int getClosestCol() {
        return closestCol;
    }

    public int getCurrentRow() {
        return currentRow;
    }

    public int getCurrentCol() {
        return currentCol;
    }

    public int getPreviousRow() {
        return previousRow;
    }

    public int getPreviousCol() {
        return previousCol;
    }
}
