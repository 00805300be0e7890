import gradehound.Driver;
import gradehound.Mismatch;
import gradehound.Student;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;

/** Takes one turn for each request, as requests.ts describes. */
public class AnimalDriver implements Driver {
    private static final int MOST_RUNAWAYS = 8;

    private final Constructor<?> constructor;
    private final Map<Integer, AnimalInterface> animals = new HashMap<>();
    private char[][] field;
    /** Kept apart from the field, in which the student's code may swap whole rows. */
    private char[][] rows;
    private int runawaysInFinding;
    private int runawaysInMoving;

    public AnimalDriver(Student student) {
        constructor = student.constructor(int.class, int.class, char[][].class);
        if (!AnimalInterface.class.isAssignableFrom(student.type())) {
            throw new Mismatch(student.type().getSimpleName() + " must be declared with \"implements AnimalInterface\".");
        }
    }

    @Override
    public void answer(String request, StringBuilder reply) throws Throwable {
        try {
            takeTurn(request.split(" "), reply);
        } catch (Error | InvocationTargetException thrown) {
            boolean ranAway = thrown instanceof Error || thrown.getCause() instanceof Error;
            if (ranAway && reply.length() == 0) runawaysInFinding++;
            else if (ranAway) runawaysInMoving++;
            throw thrown;
        }
    }

    private void takeTurn(String[] words, StringBuilder reply) throws ReflectiveOperationException {
        if (runawaysInFinding == MOST_RUNAWAYS) return;
        int id = Integer.parseInt(words[0]);
        restoreField(Integer.parseInt(words[4]), words[5], id < 0);

        AnimalInterface animal = words[1].equals("1") ? null : animals.get(id);
        if (animal == null) {
            animal = (AnimalInterface) constructor.newInstance(Integer.parseInt(words[2]), Integer.parseInt(words[3]), field);
            if (id >= 0) animals.put(id, animal);
        }
        animal.findClosest();
        tell(reply, animal.getClosestRow(), animal.getClosestCol());
        if (runawaysInMoving == MOST_RUNAWAYS) return;
        animal.moveAnimal();
        tell(reply, animal.getCurrentRow(), animal.getCurrentCol());
        tell(reply, animal.getPreviousRow(), animal.getPreviousCol());
    }

    private void restoreField(int width, String cells, boolean isAnotherBoard) {
        if (rows == null || isAnotherBoard) {
            rows = new char[cells.length() / width][];
            for (int row = 0; row < rows.length; row++) rows[row] = new char[width];
            field = new char[rows.length][];
        }
        for (int row = 0; row < rows.length; row++) {
            cells.getChars(row * width, (row + 1) * width, rows[row], 0);
            field[row] = rows[row];
        }
    }

    private static void tell(StringBuilder reply, int row, int col) {
        reply.append(row).append(',').append(col).append(';');
    }
}
