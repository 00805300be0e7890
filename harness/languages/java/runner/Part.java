package gradehound;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.Map;

/** The compiled classes of one part of the work, and of its driver. */
final class Part {
    private final String id;
    private final String entry;
    private final String driver;
    private final Map<String, byte[]> code;
    private final Map<String, byte[]> suppliedCode;
    private final Classes supplied;
    private Classes unused;
    private Classes used;
    private boolean keepsState;

    /** From the line "part ID ENTRY DRIVER CLASSES SUPPLIED". */
    Part(String[] fields) throws IOException {
        id = fields[1];
        entry = fields[2];
        driver = fields[3];
        code = Classes.listed(fields[4]);
        suppliedCode = Classes.listed(fields[5]);
        supplied = new Classes(suppliedCode, Libraries.freshLoader());
        unused = freshClasses();
    }

    private Classes freshClasses() {
        return new Classes(code, supplied);
    }

    /** A program's static initialisers may print or read input, so its classes are always reloaded. */
    Class<?> freshProgram() throws ClassNotFoundException, IOException {
        return new Classes(code, new Classes(suppliedCode, Libraries.freshLoader())).loadClass(entry);
    }

    /** The budget is set after checking whether the classes can be reused, so the student is not charged for that. */
    Driver freshDriver(long budget) throws ReflectiveOperationException {
        keepsState = keepsState || (used != null && hasChanged(used));
        if (used == null || keepsState) used = freshClasses();
        Steps.allow(budget);
        SeededRandom.restart();
        Constructor<?> constructor = supplied.loadClass(driver).getConstructor(Student.class);
        return (Driver) constructor.newInstance(new Student(id, used.loadClass(entry)));
    }

    /** The classes that the latest driver uses. */
    Classes classes() {
        return used;
    }

    boolean hasChanged(Classes classes) {
        return !Statics.areUntouched(classes, unused);
    }

    /** Discards the loaded classes, since a switched change affects their static initialisers. */
    void forget() {
        used = null;
        unused = freshClasses();
        keepsState = false;
    }

    /** Forces a reload, since a class whose static initialiser failed can never be used again. */
    void markUnusable() {
        keepsState = true;
    }
}
