import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class RangeTest {
    private final KDTree<Integer> tree = new KDTree<>(2);

    @BeforeEach
    void fillTheGrid() {
        for (int i = 0; i < 100; i++) tree.insert(new int[] {i * 37 % 100 / 10, i * 37 % 10}, "k" + i, i);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void aSquareHasItsEdges(int side) {
        assertEquals((side + 1) * (side + 1), tree.range(new int[] {0, 0}, new int[] {side, side}).size());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void aPointFindsItsKey(int x) {
        int[] key = {x, 9 - x};
        assertArrayEquals(key, tree.range(key, key).get(0).key);
    }
}
