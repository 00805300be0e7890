/** Runs at the closest squirrel. */
public class Terrier extends Animal {
    public Terrier(int row, int col, char[][] field) {
        super(row, col, field);
    }

    @Override
    protected boolean isOpponent(char cell) {
        return cell == 'S';
    }

    @Override
    protected eMove plan(int rows, int cols) {
        return moveBy(rows, cols);
    }

    @Override
    protected boolean isBlockedBy(char cell) {
        return cell == 'D' || cell == 'F' || cell == 'T';
    }
}
