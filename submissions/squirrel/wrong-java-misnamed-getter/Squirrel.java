/* Sample Student, 30 December 2026. A sample written for the gradehound project. */

public final class Squirrel implements AnimalInterface {
  private final char[][] field;
  private Square here;
  private Square before;
  private Square terrier;

  public Squirrel(int row, int col, char[][] field) {
    this.field = field;
    here = before = new Square(row, col);
  }

  public void findClosest() {
    before = here;
    terrier = here.nearest(field, 'D').orElseThrow(() -> new IllegalStateException("no terrier in sight"));
  }

  public void moveAnimal() {
    here = here.step(field, terrier.headingTo(here), cell -> cell != 'S' && cell != 'D');
  }

  public int getClosestRow() { return terrier.row(); }
  public int getClosestCol() { return terrier.col(); }
  public int getCurrentRow() { return here.row(); }
  public int getCurrentCol() { return here.col(); }
  public int getPreviousRow() { return before.row(); }
  public int getPreviousCol() { return before.col(); }
}
