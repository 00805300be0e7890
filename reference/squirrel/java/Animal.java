// Reference solution, by the gradehound maintainers, 2026-12-31.

/** All that a squirrel and a terrier have in common. */
public abstract class Animal implements AnimalInterface {
    /** A blocked move gives way to the next. The list is walked once, not in a circle. */
    private static final eMove[] MOVES = {
        eMove.DOWN_LEFT, eMove.LEFT, eMove.UP_LEFT, eMove.UP, eMove.UP_RIGHT,
        eMove.RIGHT, eMove.DOWN_RIGHT, eMove.DOWN, eMove.DOWN_LEFT,
    };

    private final char[][] field;
    private int currentRow;
    private int currentCol;
    private int closestRow = -1;
    private int closestCol = -1;
    private int previousRow = -1;
    private int previousCol = -1;

    protected Animal(int row, int col, char[][] field) {
        this.currentRow = row;
        this.currentCol = col;
        this.field = field;
    }

    protected abstract boolean isOpponent(char cell);

    /** The move that the animal would like, given the step that leads toward its opponent. */
    protected abstract eMove plan(int rows, int cols);

    protected abstract boolean isBlockedBy(char cell);

    @Override
    public void findClosest() {
        double smallest = Double.POSITIVE_INFINITY;
        closestRow = -1;
        closestCol = -1;
        for (int row = 0; row < field.length; row++) {
            for (int col = 0; col < field[row].length; col++) {
                if (!isOpponent(field[row][col])) continue;
                double distance = Math.sqrt(Math.pow(row - currentRow, 2) + Math.pow(col - currentCol, 2));
                if (distance < smallest) {
                    smallest = distance;
                    closestRow = row;
                    closestCol = col;
                }
            }
        }
    }

    @Override
    public void moveAnimal() {
        previousRow = currentRow;
        previousCol = currentCol;
        eMove move = adjust(plan(Integer.signum(closestRow - currentRow), Integer.signum(closestCol - currentCol)));
        currentRow += rowsOf(move);
        currentCol += colsOf(move);
    }

    private eMove adjust(eMove planned) {
        boolean isReached = false;
        for (eMove move : MOVES) {
            isReached |= move == planned;
            if (isReached && isValid(currentRow + rowsOf(move), currentCol + colsOf(move))) return move;
        }
        return eMove.NO_MOVE;
    }

    private boolean isValid(int row, int col) {
        if (row < 0 || row >= field.length) return false;
        if (col < 0 || col >= field[row].length) return false;
        return !isBlockedBy(field[row][col]);
    }

    protected static eMove moveBy(int rows, int cols) {
        for (eMove move : MOVES) {
            if (rowsOf(move) == rows && colsOf(move) == cols) return move;
        }
        return eMove.NO_MOVE;
    }

    private static int rowsOf(eMove move) {
        return switch (move) {
            case UP_LEFT, UP, UP_RIGHT -> -1;
            case DOWN_LEFT, DOWN, DOWN_RIGHT -> 1;
            default -> 0;
        };
    }

    private static int colsOf(eMove move) {
        return switch (move) {
            case UP_LEFT, LEFT, DOWN_LEFT -> -1;
            case UP_RIGHT, RIGHT, DOWN_RIGHT -> 1;
            default -> 0;
        };
    }

    @Override
    public int getClosestRow() {
        return closestRow;
    }

    @Override
    public int getClosestCol() {
        return closestCol;
    }

    @Override
    public int getCurrentRow() {
        return currentRow;
    }

    @Override
    public int getCurrentCol() {
        return currentCol;
    }

    @Override
    public int getPreviousRow() {
        return previousRow;
    }

    @Override
    public int getPreviousCol() {
        return previousCol;
    }
}
