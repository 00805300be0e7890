import static org.junit.jupiter.api.Assertions.*;

import java.util.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class InsertTest {
    private final KDTree<Integer> tree = new KDTree<>(2);

    @Test
    void startsEmpty() {
        assertEquals(List.of(), tree.entries());
    }

    @Test
    void aRepeatedKeyTakesTheNewValueAndKeepsItsId() {
        tree.insert(new int[] {1, 2}, "first", 1);
        tree.insert(new int[] {1, 2}, "second", 2);
        assertEquals(List.of("first 2"), tree.entries().stream().map(entry -> entry.id + " " + entry.value).toList());
    }

    @ParameterizedTest
    @CsvSource({"4,9,2", "5,9,2", "6,9,1", "4,1,2", "5,1,2", "6,1,1", "-1,-1,2", "9,5,1"})
    void aThirdKeyHasItsDepth(int x, int y, int depth) {
        tree.insert(new int[] {5, 5}, "root", 0);
        tree.insert(new int[] {3, 3}, "left", 0);
        tree.insert(new int[] {x, y}, "third", 0);
        assertEquals(depth, tree.entries().stream().filter(entry -> entry.id.equals("third")).findAny().orElseThrow().depth);
    }
}
