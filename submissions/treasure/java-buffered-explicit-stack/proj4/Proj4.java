package proj4;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.StringTokenizer;

/**
 * Driver for the treasure hunt. A sample written for the gradehound project,
 * with no outside help.
 *
 * @author Sample Student
 * @version 28-Dec-2026
 */
public class Proj4
{
    private static final int REACH = 5;

    private final SpatialIndex<Cache> m_caches = new SpatialIndex<>(2);
    private final PrintWriter m_log;
    private double m_score;

    private Proj4(PrintWriter log)
    {
        m_log = log;
    }

    public static void main(String[] args)
    {
        if (args.length < 2)
        {
            System.err.println("usage: Proj4 [-h] treasures positions");
            System.exit(2);
        }
        Writer sink = args[0].equals("-h") ? new OutputStreamWriter(System.out) : Writer.nullWriter();
        try (PrintWriter log = new PrintWriter(new BufferedWriter(sink)))
        {
            Proj4 game = new Proj4(log);
            game.load(args[args.length - 2]);
            game.play(args[args.length - 1]);
        }
        catch (IOException e)
        {
            System.err.println("Cannot read " + e.getMessage());
            System.exit(1);
        }
    }

    private void load(String fileName) throws IOException
    {
        try (BufferedReader reader = new BufferedReader(new FileReader(fileName)))
        {
            for (String line; (line = reader.readLine()) != null; )
            {
                StringTokenizer tokens = new StringTokenizer(line);
                if (!tokens.hasMoreTokens())
                    continue;
                String type = tokens.nextToken();
                int x = Integer.parseInt(tokens.nextToken());
                int y = Integer.parseInt(tokens.nextToken());
                Cache cache = m_caches.addIfAbsent(new int[] { x, y }, new Cache(type, x, y));
                cache.deposit(Double.parseDouble(tokens.nextToken()));
            }
        }
        m_caches.dump(m_log);
        m_log.println();
    }

    private void play(String fileName) throws IOException
    {
        m_log.println("Player value now " + m_score);
        try (BufferedReader reader = new BufferedReader(new FileReader(fileName)))
        {
            for (String line; (line = reader.readLine()) != null; )
            {
                StringTokenizer tokens = new StringTokenizer(line);
                if (tokens.hasMoreTokens())
                    visit(Integer.parseInt(tokens.nextToken()), Integer.parseInt(tokens.nextToken()));
            }
        }
    }

    private void visit(int x, int y)
    {
        int[] min = { x - REACH, y - REACH };
        int[] max = { x + REACH, y + REACH };
        m_log.println("At " + x + "," + y + ": items within " + min[0] + "," + min[1] + " to " + max[0] + "," + max[1]);
        for (Cache cache : m_caches.query(min, max))
        {
            if (cache.isCollected())
                continue;
            m_score += cache.getValue();
            if (cache.isHazard())
            {
                m_log.println("   " + cache);
            }
            else
            {
                m_log.println("   " + cache.getType() + " " + cache.getValue() + " at " + cache.getX() + "," + cache.getY());
                cache.setCollected(true);
            }
        }
        m_log.println("Player value now " + m_score);
    }
}
