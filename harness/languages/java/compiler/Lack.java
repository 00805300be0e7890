package gradehound.compiler;

/** What the work lacks for a piece of a test to compile, in a sentence. {@code missingClass} is a simple name, or "". */
record Lack(String missingClass, String sentence) {}
