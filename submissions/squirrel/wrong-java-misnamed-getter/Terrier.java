/* Sample Student, 30 December 2026. A sample written for the gradehound project. */

public final class Terrier implements AnimalInterface {
  private final char[][] field;
  private Square here;
  private Square before;
  private Square squirrel;

  public Terrier(int row, int col, char[][] field) {
    this.field = field;
    here = before = new Square(row, col);
  }

  public void findClosest() {
    before = here;
    squirrel = here.nearest(field, 'S').orElseThrow(() -> new IllegalStateException("no squirrel in sight"));
  }

  public void moveAnimal() {
    here = here.step(field, here.headingTo(squirrel), cell -> cell == '-' || cell == 'S');
  }

  public int getClosestRow() { return squirrel.row(); }
  public int getClosestColumn() { return squirrel.col(); }
  public int getCurrentRow() { return here.row(); }
  public int getCurrentCol() { return here.col(); }
  public int getPreviousRow() { return before.row(); }
  public int getPreviousCol() { return before.col(); }
}
