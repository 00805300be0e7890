package gradehound.compiler;

import com.sun.source.tree.ImportTree;
import com.sun.source.util.TreePathScanner;

/** Scans a file, other than its imports, and adds to its edits. */
abstract class Rewriter extends TreePathScanner<Void, Void> {
    Parsed file;
    Edits edits;

    void addTo(Edits target) {
        edits = target;
        file = target.file;
        scan(file.unit, null);
    }

    @Override
    public Void visitImport(ImportTree tree, Void nothing) {
        return null;
    }
}
