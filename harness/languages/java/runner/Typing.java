package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

/** Simulates typed input: a read never goes past the end of a line, and no input is available in advance. */
final class Typing extends InputStream {
    private final InputStream in;
    private final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    private final String marker;
    private boolean isAtLineStart = true;

    Typing(InputStream in, String marker) {
        this.in = in;
        this.marker = marker;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (next >= 0 && isAtLineStart) out.print(marker + "0 \n");
        isAtLineStart = next == '\n';
        return next;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = 0;
        for (int next = 0; count < length && next != '\n'; ) {
            next = read();
            if (next < 0) return count == 0 ? -1 : count;
            bytes[offset + count++] = (byte) next;
        }
        return count;
    }

    byte[] readLine() throws IOException {
        byte[] line = new byte[1 << 16];
        return Arrays.copyOf(line, Math.max(0, read(line)));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
