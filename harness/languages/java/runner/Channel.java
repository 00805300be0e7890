package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;

/** The runner's end of the protocol that languages/protocol.ts describes. */
final class Channel {
    final OutputStream out;
    private final InputStream in = new FileInputStream(FileDescriptor.in);
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    String marker = "";
    boolean flushesEach;

    Channel(FileDescriptor to) {
        out = new BufferedOutputStream(new FileOutputStream(to), 1 << 16);
    }

    /** For a process that is sent nothing. */
    Channel(FileDescriptor to, String marker) {
        this(to);
        this.marker = marker;
        flushesEach = true;
    }

    /** The next line, or null when the harness has gone. */
    String next() throws IOException {
        for (int scanned = 0; ; scanned++) {
            if (start + scanned == end && !fill()) return null;
            if (buffer[start + scanned] == '\n') {
                String line = new String(buffer, start, scanned, UTF_8);
                start += scanned + 1;
                return line;
            }
        }
    }

    private boolean fill() throws IOException {
        out.flush();
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        if (end == buffer.length) buffer = Arrays.copyOf(buffer, 2 * end);
        int count = in.read(buffer, end, buffer.length - end);
        end += Math.max(count, 0);
        return count > 0;
    }

    void reply(String text, Fault fault, boolean isLast) throws IOException {
        StringBuilder line = new StringBuilder(64).append(marker).append(Steps.taken());
        if (fault == null && !isLast && text.indexOf('\n') < 0) {
            line.append(' ').append(text);
        } else {
            Fault sent = fault == null ? new Fault("", "", "", 0) : fault;
            line.append('!').append(isLast ? "last" : "").append(' ').append(sent.kind());
            line.append(' ').append(encode(sent.detail())).append(' ').append(encode(sent.file()));
            line.append(' ').append(sent.line()).append(' ').append(encode(text));
        }
        out.write(line.append('\n').toString().getBytes(UTF_8));
        if (flushesEach || isLast) out.flush();
        if (isLast) Runtime.getRuntime().halt(0);
    }

    static byte[] bytes(String field) {
        return Base64.getDecoder().decode(field);
    }

    static String text(String field) {
        return new String(bytes(field), UTF_8);
    }

    static String[] texts(String[] fields, int first) {
        String[] texts = new String[fields.length - first];
        for (int i = 0; i < texts.length; i++) texts[i] = text(fields[first + i]);
        return texts;
    }

    static String encode(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }
}
