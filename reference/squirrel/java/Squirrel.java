/** Runs from the closest terrier. Fences and trees are no obstacle to it. */
public class Squirrel extends Animal {
    public Squirrel(int row, int col, char[][] field) {
        super(row, col, field);
    }

    @Override
    protected boolean isOpponent(char cell) {
        return cell == 'D';
    }

    @Override
    protected eMove plan(int rows, int cols) {
        return moveBy(-rows, -cols);
    }

    @Override
    protected boolean isBlockedBy(char cell) {
        return cell == 'S' || cell == 'D';
    }
}
