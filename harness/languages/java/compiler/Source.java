package gradehound.compiler;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** A source file in memory. */
final class Source extends SimpleJavaFileObject {
    /** The path in the student's submission. */
    final String path;
    final String text;
    /** If two files declare the same type, the lower tier wins. A negative tier marks the instructor's file. */
    final int tier;

    Source(String path, String text, int tier) {
        super(addressOf(path), Kind.SOURCE);
        this.path = path;
        this.text = text;
        this.tier = tier;
    }

    /** The file's name goes into stack traces, and names the class of a file that declares none. */
    private static URI addressOf(String path) {
        try {
            return new URI("memory", null, "/" + path.replaceFirst("^/+", ""), null);
        } catch (URISyntaxException quotedAlready) {
            throw new IllegalArgumentException(quotedAlready);
        }
    }

    String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    Source with(String newText) {
        return new Source(path, newText, tier);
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
