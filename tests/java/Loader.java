import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs the tester from a folder that is not on the class path, with a loader of its own. */
public class Loader {
    public static void main(String[] args) throws Exception {
        URL[] folder = {new File(args[0]).toURI().toURL()};
        Class<?> tester = new URLClassLoader(folder).loadClass("maze.MazeTester");
        tester.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
}
