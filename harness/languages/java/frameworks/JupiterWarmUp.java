package gradehound;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.io.TempDir;

class JupiterWarmUp {
    @BeforeAll static void first() {}

    @BeforeEach void before() {}

    @AfterEach void after() {}

    @Test @DisplayName("passes") @Tag("tag") void passes(@TempDir Path folder) {
        assertAll(() -> assertTrue(true), () -> assertFalse(false), () -> assertNull(null), () -> assertNotNull(folder));
        assertArrayEquals(new int[0], new int[0]);
        assertIterableEquals(List.of(), List.of());
        assertThrows(AssertionError.class, () -> assertNotEquals("a", "a"));
    }

    @Test @Disabled void skipped() {}

    @Nested class Inner {
        @Test void fails() {
            assertEquals(1, 2);
        }
    }
}
