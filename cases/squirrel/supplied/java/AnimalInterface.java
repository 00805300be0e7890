/** What the game asks of a Squirrel and of a Terrier. The grader uses its own copy of this file. */
public interface AnimalInterface {
    enum eMove { NO_MOVE, LEFT, UP_LEFT, UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT }

    /** Looks over the field, and remembers where the closest opponent is. */
    void findClosest();

    int getClosestRow();

    int getClosestCol();

    /** Takes one step, or stays. */
    void moveAnimal();

    int getCurrentRow();

    int getCurrentCol();

    /** Where the animal stood before its latest turn. */
    int getPreviousRow();

    int getPreviousCol();
}
