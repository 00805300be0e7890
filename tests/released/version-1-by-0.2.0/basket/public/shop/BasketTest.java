package shop;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class BasketTest {
    final Basket basket = new Basket();

    @Test @Tag("errors")
    void refusesNegatives() {
        assertThrows(IllegalArgumentException.class, () -> basket.add(-1));
    }

    @ParameterizedTest @CsvFileSource(resources = "/sums.csv")
    void sums(int a, int b, int sum) {
        basket.add(a);
        basket.add(b);
        assertEquals(sum, basket.total());
    }

    @Nested
    class WhenEmpty {
        @Test @DisplayName("costs nothing")
        void isFree() {
            assertEquals(0, basket.total());
        }
    }
}
