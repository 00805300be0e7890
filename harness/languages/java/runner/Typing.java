package gradehound;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Simulates typed input: a read never goes past the end of a line, and no input is available in advance. */
final class Typing extends InputStream {
    private final InputStream in;
    private final Channel marks;
    private boolean isAtLineStart = true;

    Typing(InputStream in, Channel marks) {
        this.in = in;
        this.marks = marks;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        if (next >= 0 && isAtLineStart) marks.reply("", null, false);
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
