package gradehound.compiler;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Edits to one file that keep its line numbers. Edits at the same offset apply in the order they were made. */
final class Edits {
    private record Edit(int start, int end, String text) {}

    private final List<Edit> edits = new ArrayList<>();
    final Parsed file;

    Edits(Parsed file) {
        this.file = file;
    }

    void insert(int offset, String text) {
        edits.add(new Edit(offset, offset, text));
    }

    void wrap(Tree tree, String before, String after) {
        insert(file.start(tree), before);
        insert(file.end(tree), after);
    }

    void replace(Tree tree, String text) {
        String lineEnds = file.textOf(tree).replaceAll("[^\n]", "");
        edits.add(new Edit(file.start(tree), file.end(tree), text + lineEnds));
    }

    Source applied() {
        edits.sort(Comparator.comparingInt(Edit::start));
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start() < done) continue;
            text.append(file.source.text, done, edit.start()).append(edit.text());
            done = edit.end();
        }
        return file.source.with(text.append(file.source.text.substring(done)).toString());
    }
}
