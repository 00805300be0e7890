package gradehound;

import java.io.ByteArrayOutputStream;

/** Keeps the last of what a program prints on standard error. */
final class Tail extends ByteArrayOutputStream {
    private static final int KEPT = 4000;

    @Override
    public synchronized void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int taken = Math.min(length, KEPT);
        super.write(bytes, offset + length - taken, taken);
        if (count <= 2 * KEPT) return;
        System.arraycopy(buf, count - KEPT, buf, 0, KEPT);
        count = KEPT;
    }
}
