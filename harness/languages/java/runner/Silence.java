package gradehound;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** Discards prints before they are formatted, so that debugging lines cost a student no time. */
final class Silence extends PrintStream {
    Silence() {
        super(OutputStream.nullOutputStream());
    }

    @Override public void print(String text) {}
    @Override public void print(char letter) {}
    @Override public void print(int number) {}
    @Override public void println() {}
    @Override public void println(String text) {}
    @Override public void println(int number) {}
    @Override public void println(double number) {}
    @Override public void println(Object value) {}
    @Override public PrintStream format(String format, Object... values) { return this; }
    @Override public PrintStream format(Locale locale, String format, Object... values) { return this; }
}
