package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Base64;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The files that a program makes or changes in its working folder. */
final class Written {
    private static final int MOST_BYTES = 8 << 20;

    private final Map<String, String> before = stamps(new File("."), "", new TreeMap<>());

    /** As languages/protocol.ts describes. */
    String sinceThen() {
        StringJoiner text = new StringJoiner(" ");
        Base64.Encoder base64 = Base64.getEncoder();
        int room = MOST_BYTES;
        for (Map.Entry<String, String> file : stamps(new File("."), "", new TreeMap<>()).entrySet()) {
            if (file.getValue().equals(before.get(file.getKey()))) continue;
            try (InputStream in = new FileInputStream(file.getKey())) {
                byte[] bytes = in.readNBytes(room);
                room -= bytes.length;
                text.add(base64.encodeToString(file.getKey().getBytes(UTF_8)) + ":" + base64.encodeToString(bytes));
            } catch (IOException unreadable) {
                // Nobody else could read it either.
            }
        }
        return text.toString();
    }

    private static Map<String, String> stamps(File folder, String above, Map<String, String> found) {
        File[] files = folder.listFiles();
        if (files == null) return found;
        for (File file : files) {
            if (file.getName().startsWith(".") || Files.isSymbolicLink(file.toPath())) continue;
            if (file.isFile()) found.put(above + file.getName(), file.lastModified() + " " + file.length());
            else stamps(file, above + file.getName() + "/", found);
        }
        return found;
    }
}
