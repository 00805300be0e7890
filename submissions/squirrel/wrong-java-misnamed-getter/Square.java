/* Sample Student, 30 December 2026. A sample written for the gradehound project. */

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

record Square(int row, int col) {
  private static final List<AnimalInterface.eMove> ORDER =
      Stream.of("DOWN_LEFT LEFT UP_LEFT UP UP_RIGHT RIGHT DOWN_RIGHT DOWN DOWN_LEFT".split(" "))
          .map(AnimalInterface.eMove::valueOf)
          .toList();

  Square after(AnimalInterface.eMove move) {
    int down = switch (move) {
      case UP_LEFT, UP, UP_RIGHT -> -1;
      case DOWN_LEFT, DOWN, DOWN_RIGHT -> 1;
      default -> 0;
    };
    int across = switch (move) {
      case UP_LEFT, LEFT, DOWN_LEFT -> -1;
      case UP_RIGHT, RIGHT, DOWN_RIGHT -> 1;
      default -> 0;
    };
    return new Square(row + down, col + across);
  }

  double distanceTo(Square other) {
    return Math.hypot(row - other.row, col - other.col);
  }

  AnimalInterface.eMove headingTo(Square other) {
    var next = new Square(row + Integer.signum(other.row - row), col + Integer.signum(other.col - col));
    return ORDER.stream().filter(move -> after(move).equals(next)).findFirst().orElseThrow();
  }

  Optional<Square> nearest(char[][] field, char symbol) {
    return IntStream.range(0, field.length)
        .boxed()
        .flatMap(r -> IntStream.range(0, field[r].length).mapToObj(c -> new Square(r, c)))
        .filter(square -> field[square.row][square.col] == symbol)
        .reduce((first, later) -> distanceTo(later) < distanceTo(first) ? later : first);
  }

  Square step(char[][] field, AnimalInterface.eMove plan, Predicate<Character> passable) {
    return ORDER.stream()
        .dropWhile(move -> move != plan)
        .map(this::after)
        .filter(to -> to.row >= 0 && to.row < field.length && to.col >= 0 && to.col < field[0].length)
        .filter(to -> passable.test(field[to.row][to.col]))
        .findFirst()
        .orElse(this);
  }
}
