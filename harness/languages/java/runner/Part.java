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

    /** A program's static fields may print or read as they start, so it is always loaded anew. */
    Class<?> freshProgram() throws ClassNotFoundException, IOException {
        return new Classes(code, new Classes(suppliedCode, Libraries.freshLoader())).loadClass(entry);
    }

    /** The steps that it takes to see whether the classes can stay are not the student's. */
    Driver freshDriver(long budget) throws ReflectiveOperationException {
        keepsState = keepsState || (used != null && hasChanged(used));
        if (used == null || keepsState) used = freshClasses();
        Steps.allow(budget);
        Chance.restart();
        Constructor<?> constructor = supplied.loadClass(driver).getConstructor(Student.class);
        return (Driver) constructor.newInstance(new Student(id, used.loadClass(entry)));
    }

    /** Those of the latest driver. */
    Classes classes() {
        return used;
    }

    boolean hasChanged(Classes classes) {
        return !Statics.areUntouched(classes, unused);
    }

    /** The static fields would now start otherwise. */
    void forget() {
        used = null;
        unused = freshClasses();
        keepsState = false;
    }

    /** A class whose static fields failed to start can never be used again. */
    void spoil() {
        keepsState = true;
    }
}
