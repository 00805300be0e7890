package gradehound;

import static org.assertj.core.api.Assertions.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

class AssertJWarmUp implements Runnable {
    @Override
    public void run() {
        assertThat(1).isEqualTo(1);
        assertThat(1L).isPositive();
        assertThat(1.0).isCloseTo(1.0, within(0.1));
        assertThat(true).isTrue();
        assertThat("a").contains("a");
        assertThat(new int[] {1}).containsExactly(1);
        assertThat(new String[] {"a"}).containsOnly("a");
        assertThat(List.of(1)).containsExactly(1).containsExactlyInAnyOrder(1);
        assertThat(Set.of()).isEmpty();
        assertThat(Map.of(1, 1)).containsEntry(1, 1);
        assertThat(Optional.of(1)).contains(1);
        assertThatExceptionOfType(AssertionError.class).isThrownBy(() -> assertThat(this).isEqualTo(1));
        assertThatThrownBy(() -> fail("a")).hasMessage("a");
    }
}
