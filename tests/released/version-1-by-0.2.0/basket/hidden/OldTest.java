package shop;

import org.junit.Assert;
import org.junit.Test;

public class OldTest {
    @Test
    public void addsOne() {
        Basket basket = new Basket();
        basket.add(48611);
        Assert.assertEquals(48611, basket.total());
    }
}
