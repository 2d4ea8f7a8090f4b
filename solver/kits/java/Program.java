package maze;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The student's program: its main class, and the classes that it leads to. */
final class Program {
    /** Eclipse and NetBeans put these words in a class that has errors, in place of its code. */
    static final String[] BROKEN = {"Unresolved compilation", "Uncompilable"};
    private static final String[] OPENS_FILES = {"java/io/File", "java/nio/file/File"};
    /** What each assignment's own program tends to mention, with the surest sign first. */
    private static final String[][] DOT_SIGNS = {OPENS_FILES, {"makeMove", "make_move"}};
    private static final String[][] CORRIDOR_SIGNS = {OPENS_FILES, {"InputStream"}, {".solved"}};

    final Project project;
    /** The main class's name, such as maze.Solver. */
    final String main;
    final List<ClassFile> classes;

    Program(Project project) {
        this.project = project;
        ClassFile chosen = chooseMain();
        main = chosen.javaName();
        classes = reachedFrom(chosen);
    }

    private ClassFile chooseMain() {
        List<ClassFile> mains = new ArrayList<>();
        for (ClassFile each : project.classes.values()) {
            if (each.hasMain() && isAllowed(each.javaName())) mains.add(each);
        }
        if (mains.isEmpty()) {
            throw new Refusal("The tester found no class with a main method, so check that your "
                    + "program has one, compiles, and is in the same project as the tester.");
        }
        if (mains.size() > 1) keepLikeliest(mains);
        if (mains.size() == 1) return mains.get(0);
        List<String> names = new ArrayList<>();
        for (ClassFile each : mains) names.add(each.javaName());
        throw new Refusal("Your program could start from " + String.join(" or ", names)
                + ", so put the right one in MAIN_CLASS, at the top of MazeTester.java.");
    }

    private static boolean isAllowed(String name) {
        String wanted = MazeTester.MAIN_CLASS;
        return wanted.isEmpty() || name.equals(wanted) || name.endsWith("." + wanted);
    }

    private void keepLikeliest(List<ClassFile> mains) {
        for (String[] sign : Kit.IS_DOT ? DOT_SIGNS : CORRIDOR_SIGNS) {
            prefer(mains, each -> leadsTo(each, sign) || leadsTo(each, BROKEN));
        }
        prefer(mains, each -> each.name.matches("(.*/)?(Solver|Program5Demo)"));
        prefer(mains, each -> !each.name.contains("Test"));
        List<ClassFile> rivals = new ArrayList<>(mains);
        prefer(mains, each -> rivals.stream().noneMatch(rival -> rival.uses(each)));
    }

    /** Keeps only the classes that pass the test, unless none does. */
    private static void prefer(List<ClassFile> all, Predicate<ClassFile> test) {
        if (all.stream().anyMatch(test)) all.removeIf(test.negate());
    }

    private boolean leadsTo(ClassFile start, String[] words) {
        for (ClassFile each : reachedFrom(start)) {
            for (String text : each.pool.texts()) {
                if (Text.containsAny(text, words)) return true;
            }
        }
        return false;
    }

    private List<ClassFile> reachedFrom(ClassFile start) {
        List<ClassFile> reached = new ArrayList<>();
        reached.add(start);
        for (int i = 0; i < reached.size(); i++) {
            for (ClassFile other : project.classes.values()) {
                if (!reached.contains(other) && reached.get(i).uses(other)) reached.add(other);
            }
        }
        return reached;
    }
}
