package gradehound;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Keeps the start of what a test prints. The rest is discarded before it is formatted, to save time. */
final class Prints extends PrintStream {
    private static final int MOST_LETTERS = 4000;
    private static final int MOST_BYTES = 3 * MOST_LETTERS;

    private final ByteArrayOutputStream kept;

    Prints(ByteArrayOutputStream kept) {
        super(kept, false, UTF_8);
        this.kept = kept;
    }

    /** What was printed since the last call. */
    String take() {
        String text = kept.toString(UTF_8);
        kept.reset();
        return text.substring(0, Math.min(text.length(), MOST_LETTERS));
    }

    private boolean hasRoom() {
        return kept.size() < MOST_BYTES;
    }

    /** Does nothing, since closing any stream that a test wraps around this one would close it too. */
    @Override public void close() {}
    @Override public void write(int value) { if (hasRoom()) super.write(value); }
    @Override public void write(byte[] bytes, int at, int length) { if (hasRoom()) super.write(bytes, at, Math.min(length, MOST_BYTES)); }
    @Override public void print(String text) { if (hasRoom()) write(String.valueOf(text)); }
    @Override public void print(Object value) { if (hasRoom()) print(String.valueOf(value)); }
    @Override public void print(char[] letters) { print(String.valueOf(letters)); }
    @Override public void print(char letter) { if (hasRoom()) super.print(letter); }
    @Override public void print(int number) { if (hasRoom()) super.print(number); }
    @Override public void print(long number) { if (hasRoom()) super.print(number); }
    @Override public void print(double number) { if (hasRoom()) super.print(number); }
    @Override public void print(float number) { if (hasRoom()) super.print(number); }
    @Override public void print(boolean truth) { if (hasRoom()) super.print(truth); }
    @Override public void println() { write('\n'); }
    @Override public void println(String text) { print(text); println(); }
    @Override public void println(Object value) { print(value); println(); }
    @Override public void println(char[] letters) { print(letters); println(); }
    @Override public void println(char letter) { print(letter); println(); }
    @Override public void println(int number) { print(number); println(); }
    @Override public void println(long number) { print(number); println(); }
    @Override public void println(double number) { print(number); println(); }
    @Override public void println(float number) { print(number); println(); }
    @Override public void println(boolean truth) { print(truth); println(); }
    @Override public PrintStream format(String format, Object... values) { return hasRoom() ? super.format(format, values) : this; }
    @Override public PrintStream format(Locale locale, String format, Object... values) { return hasRoom() ? super.format(locale, format, values) : this; }

    private void write(String text) {
        byte[] bytes = text.substring(0, Math.min(text.length(), MOST_LETTERS)).getBytes(UTF_8);
        write(bytes, 0, bytes.length);
    }
}
