package gradehound;

import static org.junit.Assert.*;

import org.junit.*;

public class JUnit4WarmUp {
    @BeforeClass public static void first() {}

    @Before public void before() {}

    @After public void after() {}

    @Test(expected = AssertionError.class) public void passes() {
        assertArrayEquals(new int[0], new int[1]);
    }

    @Test public void fails() {
        assertEquals("a", "b");
    }
}
