import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class AxesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void findsEachOfManyKeys(int axes) {
        KDTree<Integer> tree = new KDTree<>(axes);
        List<int[]> keys = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            int[] key = new int[axes];
            for (int axis = 0; axis < axes; axis++) key[axis] = (i + 1) * (37 + 14 * axis) % 211;
            keys.add(key);
            tree.insert(key, "k", i);
        }
        for (int i = 0; i < keys.size(); i++) assertEquals(i, tree.range(keys.get(i), keys.get(i)).get(0).value);
    }
}
