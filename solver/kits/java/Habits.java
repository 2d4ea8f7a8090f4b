package maze;

import java.io.IOException;
import java.util.Arrays;

/** How a program wants its maze and its start values, as seen from runs on the first maze. */
final class Habits {
    private static final int HANDOUT_SIZE = 12;

    /** Whether it takes the file's name from args[0]. */
    boolean takesArgument;
    /** How the cells of a dot maze's file are spaced. */
    Grid.Spacing spacing = Grid.Spacing.NONE;
    boolean readsFile = true;
    /** Its own first call of the move method, as JSON, or null. */
    Object firstCall;
    /** Its own start values if they fit an entrance, and so are to be replaced, or else null. */
    int[] ownStart;
    /** Whether it passes y before x. */
    boolean rowsFirst;
    private Run firstRun;

    static Habits learn(Workspace workspace, Test test) throws IOException, InterruptedException {
        Habits habits = new Habits();
        habits.learnWhereItGetsTheName(workspace, test);
        if (!Kit.IS_DOT || test.text == null) return habits;
        habits.learnSpacing(workspace, test);
        habits.learnWhetherItReads(workspace);
        habits.firstCall = habits.firstRun.firstCall();
        if (habits.readsFile && habits.firstCall != null) habits.learnStart();
        return habits;
    }

    /** An argument could mean something else, so it goes only to a program that needs one. */
    private void learnWhereItGetsTheName(Workspace workspace, Test test)
            throws IOException, InterruptedException {
        firstRun = new Run(workspace, test, this);
        if (firstRun.openedAFile() || firstRun.ending().equals("timeout")) return;
        takesArgument = true;
        Run withArgument = new Run(workspace, test, this);
        takesArgument = withArgument.openedAFile();
        if (takesArgument) firstRun = withArgument;
    }

    /** Takes the first spacing that the program gets furthest with. */
    private void learnSpacing(Workspace workspace, Test test)
            throws IOException, InterruptedException {
        Grid.Spacing best = null;
        int mostProgress = -1;
        for (Grid.Spacing each : Grid.Spacing.values()) {
            spacing = each;
            Run run = best == null ? firstRun : new Run(workspace, test, this);
            boolean showsMaze = new Grid(test.text).isShownIn(run.console());
            boolean getsGoing = run.firstCall() != null || !run.ending().equals("crash");
            int progress = (showsMaze ? 2 : 0) + (getsGoing ? 1 : 0);
            if (progress > mostProgress) {
                mostProgress = progress;
                best = each;
                firstRun = run;
            }
            boolean hangsBeforeReading = run.ending().equals("timeout") && !run.openedAFile();
            if (showsMaze && getsGoing || hangsBeforeReading) break;
        }
        spacing = best;
    }

    /** A program that prints the same maze whichever one is in the file does not read the file. */
    private void learnWhetherItReads(Workspace workspace) throws IOException, InterruptedException {
        if (firstRun.openedAFile() && new Grid(firstRun.text).isShownIn(firstRun.console())) return;
        String printed = Grid.firstIn(firstRun.console());
        if (printed == null || Kit.PROBES.length == 0) return;
        Run onAnother = new Run(workspace, Kit.PROBES[0], this);
        readsFile = !printed.equals(Grid.firstIn(onAnother.console()));
    }

    private void learnStart() {
        int[] start = firstRun.firstArguments();
        if (fitsAnEntrance(start)) {
            ownStart = start;
        } else if (fitsAnEntrance(swapped(start))) {
            // A hand on the wrong side looks just like y before x, but the first mark tells.
            rowsFirst = !new Grid(firstRun.text).isMarkedFirstAt(start, firstRun.console());
            ownStart = rowsFirst ? start : null;
        }
    }

    private static boolean fitsAnEntrance(int[] start) {
        for (Test test : Kit.TESTS) {
            Grid grid = new Grid(test.text == null ? "" : test.text);
            if (fitsAnEntrance(start, grid.width(), grid.height())) return true;
        }
        return fitsAnEntrance(start, HANDOUT_SIZE, HANDOUT_SIZE);
    }

    /** Whether these are a cell of the border, and the right hand of someone who walks in there. */
    private static boolean fitsAnEntrance(int[] start, int width, int height) {
        int x = start[0], y = start[1], handX = start[2], handY = start[3];
        if (handX == x && 0 < y && y < height - 1) {
            return x == 0 && handY == y + 1 || x == width - 1 && handY == y - 1;
        }
        if (handY == y && 0 < x && x < width - 1) {
            return y == 0 && handX == x - 1 || y == height - 1 && handX == x + 1;
        }
        return false;
    }

    /** The same numbers, with each y before its x. */
    private static int[] swapped(int[] states) {
        int[] swapped = new int[states.length];
        for (int i = 0; i < states.length; i += 2) {
            swapped[i] = states[i + 1];
            swapped[i + 1] = states[i];
        }
        return swapped;
    }

    String fileFor(Test test) {
        return Kit.IS_DOT && test.text != null ? new Grid(test.text).asFile(spacing) : test.text;
    }

    /** A maze's states, in the order in which the program takes its arguments. */
    int[] statesFor(Test test) {
        return rowsFirst ? swapped(test.states) : test.states;
    }

    /** The run that these habits were learnt from, if it will do for this test, or else null. */
    Run runAlreadyMade(Test test) {
        boolean startsRight = ownStart == null || Arrays.equals(ownStart, statesFor(test));
        return firstRun.test == test && startsRight ? firstRun : null;
    }
}
