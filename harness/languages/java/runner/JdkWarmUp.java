package gradehound;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.*;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;

/** Uses the JDK as students commonly do, so that those classes go into the class-data archive. */
final class JdkWarmUp {
    private record Pair(String name, double value) {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        Path path = Files.writeString(Path.of(args[0]), "a 1 2.5\nb -3 4\n");
        List<Pair> pairs = new LinkedList<>();
        try (Scanner in = new Scanner(new File(args[0])); BufferedReader lines = new BufferedReader(new FileReader(args[0]))) {
            while (in.hasNext()) pairs.add(new Pair(in.next(), in.nextInt() + in.nextDouble()));
            new StringTokenizer(lines.readLine().trim().split("\\s+")[0]).nextToken();
        }
        pairs.sort(Comparator.comparingDouble(Pair::value));
        String names = pairs.stream().map(Pair::name).filter(name -> !name.isEmpty()).collect(Collectors.joining());
        int letters = Files.readAllLines(path).stream().mapToInt(String::length).sum();
        new PriorityQueue<>(new TreeSet<>(new ArrayDeque<>(Arrays.asList(names)))).poll();
        try (PrintWriter out = new PrintWriter(System.out)) {
            out.printf("%s %d %.1f %s%n", pairs, letters, Double.parseDouble("2.5"), new DecimalFormat("0.0").format(2.5));
            out.println(Fault.of(new IllegalStateException()).kind());
        }
        Files.delete(path);
        SeededRandom.seedWith(1);
        Pauses.shortenIfAsked();
        loadRunner();
    }

    private static void loadRunner() throws IOException, ReflectiveOperationException {
        try (JarFile jar = new JarFile(System.getProperty("java.class.path").split(File.pathSeparator)[0])) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) Class.forName(entry.getName().replace(".class", "").replace('/', '.'));
            }
        }
        Channel.text(Base64.getEncoder().encodeToString(new byte[1]));
        // Reflection switches implementation after a method has been called often, which loads more classes.
        for (int i = 0; i < 20; i++) Object.class.getMethod("toString").invoke(Object.class.getConstructor().newInstance());
    }
}
