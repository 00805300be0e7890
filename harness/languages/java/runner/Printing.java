package gradehound;

import java.io.IOException;
import java.io.OutputStream;

/** The student's standard output. Closing it leaves the channel open, and stopped code prints nothing more. */
final class Printing extends OutputStream {
    private final OutputStream out;
    private volatile boolean closed;

    Printing(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int value) throws IOException {
        if (!closed) out.write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (!closed) out.write(bytes, offset, length);
    }

    @Override
    public void close() {
        closed = true;
    }
}
