package proj4;

/** Everything that lies on one spot. */
public class Cache
{
    private final String m_type;
    private final int m_x;
    private final int m_y;
    private double m_value;
    private boolean m_collected;

    public Cache(String type, int x, int y)
    {
        m_type = type;
        m_x = x;
        m_y = y;
    }

    public String getType() { return m_type; }
    public int getX() { return m_x; }
    public int getY() { return m_y; }
    public double getValue() { return m_value; }
    public boolean isHazard() { return getValue() < 0; }
    public boolean isCollected() { return m_collected; }

    public void setCollected(boolean collected) { m_collected = collected; }
    public void deposit(double amount) { m_value += amount; }

    @Override
    public String toString()
    {
        return getType() + " " + getX() + " " + getY() + " " + getValue();
    }
}
