package gradehound;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.zip.ZipFile;

/** The assignment's jars, which the harness has joined into one. */
final class Libraries {
    private static final String PATH = System.getProperty("gradehound.libraries");

    private static ZipFile jar;

    private Libraries() {}

    /** Each loader resets the libraries' static fields, so a library that stores System.in gets the next case's. */
    static ClassLoader freshLoader() throws IOException {
        ClassLoader runner = Libraries.class.getClassLoader();
        return PATH == null ? runner : new URLClassLoader(new URL[] {new File(PATH).toURI().toURL()}, runner);
    }

    static synchronized boolean have(String type) {
        if (PATH == null) return false;
        try {
            if (jar == null) jar = new ZipFile(PATH);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return jar.getEntry(type.replace('.', '/') + ".class") != null;
    }
}
