import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** The stock compiler, started once for many programs. Each argument is a folder and its sources, a line each. */
class CompileEach {
  public static void main(String[] programs) {
    for (String program : programs) {
      List<String> lines = program.lines().toList();
      String folder = lines.get(0);
      List<String> words = new ArrayList<>(List.of("-cp", folder));
      for (String source : lines.subList(1, lines.size())) words.add(new File(folder, source).getPath());
      if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words.toArray(String[]::new)) != 0) System.exit(1);
    }
  }
}
