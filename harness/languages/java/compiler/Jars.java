package gradehound.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipOutputStream;

/**
 * "list JAR..." prints those jars and all that their manifests add to the class path. "join TO JAR..." merges them into
 * one jar whose manifest refers to nothing outside the sandbox, and prints the names of its classes.
 */
public final class Jars {
    private static final String LEFT_OUT = "(?i)META-INF/([^/]*\\.(SF|RSA|DSA|EC)|INDEX\\.LIST)|(.*/)?module-info\\.class";

    private Jars() {}

    public static void main(String[] args) throws IOException {
        List<Path> paths = new ArrayList<>();
        for (int i = 1; i < args.length; i++) paths.add(Path.of(args[i]).toAbsolutePath());
        List<?> lines = args[0].equals("list") ? withClassPaths(paths) : join(paths.remove(0), paths);
        for (Object line : lines) System.out.write((line + "\n").getBytes(UTF_8));
        System.out.flush();
    }

    private static JarFile open(Path path) throws IOException {
        try {
            return new JarFile(path.toFile(), false);
        } catch (ZipException damaged) {
            System.err.println(path + ": this is not a jar, or is damaged.");
            System.exit(2);
            throw damaged;
        }
    }

    private static List<Path> withClassPaths(List<Path> given) throws IOException {
        Map<Path, Path> byRealPath = new LinkedHashMap<>();
        for (int i = 0; i < given.size(); i++) {
            Path path = given.get(i);
            if (!Files.isRegularFile(path) || byRealPath.putIfAbsent(path.toRealPath(), path) != null) continue;
            try (JarFile jar = open(path)) {
                Manifest manifest = jar.getManifest();
                String more = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
                if (more == null) continue;
                for (String address : more.trim().split("\\s+")) {
                    URI found = path.toRealPath().toUri().resolve(address);
                    if (found.getScheme().equals("file") && address.endsWith(".jar")) given.add(Path.of(found));
                }
            }
        }
        return new ArrayList<>(byRealPath.values());
    }

    /** As on a class path, the first of two entries with one name wins, but service files are concatenated. */
    private static List<String> join(Path to, List<Path> jars) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put(JarFile.MANIFEST_NAME, "Manifest-Version: 1.0\nMulti-Release: true\n".getBytes(UTF_8));
        for (Path path : jars) {
            try (JarFile jar = open(path)) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    if (entry.isDirectory() || entry.getName().matches(LEFT_OUT)) continue;
                    boolean isService = entry.getName().startsWith("META-INF/services/");
                    entries.merge(entry.getName(), jar.getInputStream(entry).readAllBytes(),
                            (first, second) -> isService ? (new String(first, UTF_8) + "\n" + new String(second, UTF_8)).getBytes(UTF_8) : first);
                }
            }
        }
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(to)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return entries.keySet().stream()
                .filter(name -> name.endsWith(".class") && !name.contains("$"))
                .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                .toList();
    }
}
