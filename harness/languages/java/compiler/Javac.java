package gradehound.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.*;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One call of the compiler. It sees the JDK, the runner, the libraries, and the sources and classes that it is handed. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager PLATFORM = COMPILER.getStandardFileManager(null, Locale.ROOT, null);
    private static final Map<List<Object>, Iterable<JavaFileObject>> LISTS = new HashMap<>();
    // Joining strings inline spares each runner the start-up of invokedynamic.
    private static final List<String> OPTIONS =
            new ArrayList<>(List.of("-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "100000", "-XDstringConcat=inline"));

    final Map<String, byte[]> classes = new TreeMap<>();
    final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
    final JavacTask task;
    private final List<Source> sources;
    private final Map<String, byte[]> library;

    static void setUp(int release) throws IOException {
        if (release < Runtime.version().feature()) OPTIONS.addAll(List.of("--release", String.valueOf(release)));
        PLATFORM.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    static void see(List<File> jars) throws IOException {
        PLATFORM.setLocation(StandardLocation.CLASS_PATH, jars);
        LISTS.keySet().removeIf(key -> key.contains(StandardLocation.CLASS_PATH));
    }

    Javac(List<Source> sources, Map<String, byte[]> library) {
        this(sources, library, "-g");
    }

    Javac(List<Source> sources, Map<String, byte[]> library, String... more) {
        super(PLATFORM);
        this.sources = sources;
        this.library = library;
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of(more));
        this.task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), this, this::note, options, null, sources);
    }

    private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(diagnostic);
    }

    Set<Object> sourcesWithErrors() {
        Set<Object> sources = new HashSet<>();
        for (Diagnostic<? extends JavaFileObject> error : errors) sources.add(error.getSource());
        return sources;
    }

    List<Parsed> parse() throws IOException {
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        Iterable<? extends CompilationUnitTree> units = task.parse();
        Set<Object> broken = sourcesWithErrors();
        List<Parsed> files = new ArrayList<>();
        for (CompilationUnitTree unit : units) {
            Parsed file = new Parsed(sources.get(files.size()), unit, positions);
            file.hasSyntaxError = broken.contains(file.source);
            files.add(file);
        }
        return files;
    }

    Javac compile() throws IOException {
        task.generate();
        return this;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String pkg, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        if (location != StandardLocation.CLASS_PATH) return listOnce(location, pkg, kinds, recurse);
        List<JavaFileObject> found = new ArrayList<>();
        for (String name : library.keySet()) {
            if (name.substring(0, Math.max(0, name.lastIndexOf('.'))).equals(pkg)) found.add(new ClassFile(name));
        }
        listOnce(location, pkg, Set.of(JavaFileObject.Kind.CLASS), recurse).forEach(found::add);
        return found;
    }

    /** The JDK and the libraries do not change, and listing their packages takes a sixth of a short compilation. */
    private static Iterable<JavaFileObject> listOnce(Location location, String pkg, Set<JavaFileObject.Kind> kinds, boolean recurse)
            throws IOException {
        List<Object> key = List.of(location, pkg, Set.copyOf(kinds), recurse);
        if (!LISTS.containsKey(key)) LISTS.put(key, PLATFORM.list(location, pkg, kinds, recurse));
        return LISTS.get(key);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof ClassFile classFile ? classFile.name : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject from) {
        return new ClassFile(name);
    }

    private final class ClassFile extends SimpleJavaFileObject {
        final String name;

        ClassFile(String name) {
            super(URI.create("memory:/class"), Kind.CLASS);
            this.name = name;
        }

        @Override
        public InputStream openInputStream() {
            return new ByteArrayInputStream(library.get(name));
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    classes.put(name, toByteArray());
                }
            };
        }
    }
}
