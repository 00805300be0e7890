package gradehound;

/** An assignment's driver. It needs a constructor that takes a {@link Student}, and is made once for each case. */
public interface Driver {
    /** What has been appended to the reply is kept even if the student's code then fails. */
    void answer(String request, StringBuilder reply) throws Throwable;
}
