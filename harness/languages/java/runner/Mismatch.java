package gradehound;

/** The student's code does not fit what the assignment asks for. The message is shown as it is. */
public final class Mismatch extends RuntimeException {
    public Mismatch(String sentence) {
        super(sentence, null, false, false);
    }
}
