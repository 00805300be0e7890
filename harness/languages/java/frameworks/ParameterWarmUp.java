package gradehound;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class ParameterWarmUp {
    static Stream<Arguments> made() {
        return Stream.of(Arguments.of(1));
    }

    @ParameterizedTest @ValueSource(ints = 1) @CsvSource("1") @MethodSource("made") void takes(int number) {}
}
