/**
 * The terrier. Critter is in Squirrel.java. A sample written for the gradehound project.
 *
 * @author Sample Student
 * @since 2026-12-29
 */
public class Terrier extends Critter implements AnimalInterface {
    public Terrier(int row, int col, char[][] field) {
        super(row, col, field);
    }

    @Override
    protected char opponent() {
        return 'S';
    }

    @Override
    protected int attraction() {
        return 1;
    }

    @Override
    protected String obstacles() {
        return "DFT";
    }
}
