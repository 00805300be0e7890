package gradehound.compiler;

/** What the work needs for some test code to compile, as a sentence. {@code missingClass} is a simple name or "". */
record MissingRequirement(String missingClass, String sentence) {}
