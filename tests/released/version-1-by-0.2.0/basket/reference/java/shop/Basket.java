package shop;

public class Basket {
    private int total;

    public void add(int cents) {
        if (cents < 0) throw new IllegalArgumentException("negative");
        total += cents;
    }

    public int total() {
        return total;
    }
}
