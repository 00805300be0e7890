// The treasure hunt: reference solution.
// Usage: java proj4.Proj4 [-h] <treasure file> <positions file>
package proj4;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class Proj4 {
    public static void main(String[] args) throws IOException {
        List<String> files = new ArrayList<>(List.of(args));
        boolean history = files.remove("-h");
        if (files.size() != 2) {
            System.err.println("Usage: java proj4.Proj4 [-h] <treasure file> <positions file>");
            System.exit(2);
        }
        play(files.get(0), files.get(1), history);
    }

    private static void play(String treasurePath, String positionsPath, boolean history) throws IOException {
        Hunt hunt = new Hunt();
        for (String[] row : readRows(treasurePath)) {
            hunt.bury(row[0], Integer.parseInt(row[1]), Integer.parseInt(row[2]), Double.parseDouble(row[3]));
        }
        if (history) {
            History.printTree(hunt.items());
            History.printValue(hunt.playerValue());
        }

        for (String[] row : readRows(positionsPath)) {
            Hunt.Turn turn = hunt.moveTo(Integer.parseInt(row[0]), Integer.parseInt(row[1]));
            if (history) {
                History.printTurn(turn);
                History.printValue(hunt.playerValue());
            }
        }
        if (!history) {
            History.printValue(hunt.playerValue());
        }
    }

    private static List<String[]> readRows(String path) throws IOException {
        List<String[]> rows = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(path))) {
            if (!line.isBlank()) {
                rows.add(line.strip().split("\\s+"));
            }
        }
        return rows;
    }
}
