/**
 * The squirrel, and the Critter class that it shares with the terrier (only two
 * files may be handed in). A sample written for the gradehound project.
 *
 * @author Sample Student
 * @since 2026-12-29
 */
public class Squirrel extends Critter implements AnimalInterface {
    public Squirrel(int row, int col, char[][] field) {
        super(row, col, field);
    }

    @Override
    protected char opponent() {
        return 'D';
    }

    @Override
    protected int attraction() {
        return -1;
    }

    @Override
    protected String obstacles() {
        return "SD";
    }
}

abstract class Critter implements AnimalInterface {
    /** Row and column steps, in the order that the handout tries them. */
    private static final int[][] STEPS = {
        {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1},
    };

    private final char[][] field;
    private int[] current;
    private int[] previous;
    private int[] closest;

    Critter(int row, int col, char[][] field) {
        this.field = field;
        this.current = new int[] {row, col};
    }

    /** The symbol that this animal looks for. */
    protected abstract char opponent();

    /** 1 to run at the opponent, -1 to run from it. */
    protected abstract int attraction();

    /** The symbols that this animal cannot step on. */
    protected abstract String obstacles();

    @Override
    public void findClosest() {
        closest = null;
        int best = Integer.MAX_VALUE;
        for (int r = 0; r < field.length; r++) {
            for (int c = 0; c < field[r].length; c++) {
                int dr = r - getCurrentRow();
                int dc = c - getCurrentCol();
                // Squares order the same way as distances do.
                if (field[r][c] == opponent() && dr * dr + dc * dc < best) {
                    best = dr * dr + dc * dc;
                    closest = new int[] {r, c};
                }
            }
        }
    }

    @Override
    public void moveAnimal() {
        previous = current;
        int dr = attraction() * Integer.signum(getClosestRow() - getCurrentRow());
        int dc = attraction() * Integer.signum(getClosestCol() - getCurrentCol());
        boolean reached = false;
        for (int[] step : STEPS) {
            reached |= step[0] == dr && step[1] == dc;
            int r = getCurrentRow() + step[0];
            int c = getCurrentCol() + step[1];
            if (reached && isOpen(r, c)) {
                current = new int[] {r, c};
                return;
            }
        }
    }

    private boolean isOpen(int r, int c) {
        return r >= 0 && r < field.length && c >= 0 && c < field[r].length
            && obstacles().indexOf(field[r][c]) < 0;
    }

    @Override public int getCurrentRow() { return current[0]; }
    @Override public int getCurrentCol() { return current[1]; }
    @Override public int getPreviousRow() { return previous[0]; }
    @Override public int getPreviousCol() { return previous[1]; }
    @Override public int getClosestRow() { return closest[0]; }
    @Override public int getClosestCol() { return closest[1]; }
}
