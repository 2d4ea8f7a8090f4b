import java.util.Scanner;
import javax.tools.ToolProvider;

/** Runs javac on each line of arguments, and prints its status. Starting it is most of its cost. */
public class Javac {
    public static void main(String[] args) {
        for (Scanner lines = new Scanner(System.in, "UTF-8"); lines.hasNextLine();) {
            String[] arguments = lines.nextLine().split("\t");
            System.out.println(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments));
        }
    }
}
