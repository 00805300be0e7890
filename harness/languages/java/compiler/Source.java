package gradehound.compiler;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory. */
final class Source extends SimpleJavaFileObject {
    /** As the student knows it. */
    final String path;
    final String text;
    private final int number;

    Source(int number, String path, String text) {
        // Class files record this name, so a stack trace leads back to the file by its number.
        super(URI.create("memory:/" + number + ".java"), Kind.SOURCE);
        this.number = number;
        this.path = path;
        this.text = text;
    }

    Source with(String newText) {
        return new Source(number, path, newText);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Platforms rename files, so a public class may stand in a file of any name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
