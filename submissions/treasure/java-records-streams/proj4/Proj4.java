// Sample Student, 2026-12-30
// A sample written for the gradehound project. Outside help: none.
package proj4;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

public final class Proj4 {
  private record Position(int x, int y) {
    static Position of(int[] key) {
      return new Position(key[0], key[1]);
    }

    static Position parse(String x, String y) {
      return new Position(Integer.parseInt(x), Integer.parseInt(y));
    }

    Position shifted(int by) {
      return new Position(x + by, y + by);
    }

    int[] key() {
      return new int[] {x, y};
    }

    @Override
    public String toString() {
      return x + "," + y;
    }
  }

  public static void main(String... args) throws IOException {
    var history = List.of(args).contains("-h");
    var files = Arrays.stream(args).filter(arg -> !arg.matches("-[hdi]")).map(Path::of).toList();

    var tree = new KdTree<Double>(2);
    for (var row : rows(files.get(0))) {
      tree.merge(Position.parse(row[1], row[2]).key(), row[0], Double.valueOf(row[3]), Double::sum);
    }

    if (history) {
      System.out.println("KD-tree of treasures and hazards:");
      tree.preorder((item, depth) -> System.out.println("  ".repeat(depth) + plain(item)));
      System.out.printf("%nPlayer value now %s%n", 0.0);
    }

    Set<Position> emptied = new HashSet<>();
    var total = 0.0;
    for (var row : rows(files.get(1))) {
      var at = Position.parse(row[0], row[1]);
      var found =
          tree.range(at.shifted(-5).key(), at.shifted(5).key()).stream()
              .filter(item -> item.value() < 0 || emptied.add(Position.of(item.key())))
              .sorted(Comparator.comparingDouble(item -> -item.value()))
              .toList();
      total += found.stream().mapToDouble(KdTree.Item::value).sum();
      if (history) {
        System.out.printf("At %s: items within %s to %s%n", at, at.shifted(-5), at.shifted(5));
        found.forEach(item -> System.out.printf("   %s%n", item.value() < 0 ? plain(item) : prize(item)));
        System.out.printf("Player value now %s%n", total);
      }
    }

    if (!history) {
      System.out.printf("You finished with %.2f points.%n", total);
    }
  }

  private static List<String[]> rows(Path file) throws IOException {
    try (Stream<String> lines = Files.lines(file)) {
      return lines.filter(line -> !line.isBlank()).map(line -> line.strip().split("\\s+")).toList();
    }
  }

  private static String plain(KdTree.Item<Double> item) {
    return item.id() + " " + item.key()[0] + " " + item.key()[1] + " " + item.value();
  }

  private static String prize(KdTree.Item<Double> item) {
    return item.id() + " " + item.value() + " at " + Position.of(item.key());
  }
}
