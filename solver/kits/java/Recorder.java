package maze;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs a program on every maze, a few at a time, and puts the record together. */
final class Recorder {
    private static final int VERSION = 2;
    private static final int MOST_AT_ONCE = 4;

    private final Workspace workspace;
    private final ExecutorService pool = Executors.newFixedThreadPool(
            Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors()));

    private Recorder(Workspace workspace) {
        this.workspace = workspace;
    }

    /** If anything goes wrong with rewriting the program's classes, they are run as they are. */
    static Json recordOf(Program program) throws Exception {
        try {
            return recordOf(program, true);
        } catch (Rewriter.Failure failure) {
            return recordOf(program, false);
        }
    }

    private static Json recordOf(Program program, boolean rewritten) throws Exception {
        try (Workspace workspace = new Workspace(program, rewritten)) {
            Recorder recorder = new Recorder(workspace);
            try {
                return recorder.record();
            } catch (ExecutionException inAnotherThread) {
                Throwable cause = inAnotherThread.getCause();
                throw cause instanceof Exception ? (Exception) cause : inAnotherThread;
            } finally {
                recorder.pool.shutdownNow();
                recorder.pool.awaitTermination(1, TimeUnit.MINUTES);
            }
        }
    }

    private Json record() throws Exception {
        announce(0);
        Habits habits = Habits.learn(workspace, Kit.TESTS[0]);
        boolean canBeProbed = habits.readsFile && habits.firstCall != null;
        Future<List<Json>> probes = pool.submit(
                () -> canBeProbed ? Run.probes(workspace, habits) : new ArrayList<Json>());
        List<Future<Run>> runs = new ArrayList<>();
        for (Test test : Kit.TESTS) runs.add(pool.submit(() -> runOn(test, habits)));

        List<Json> runsDone = new ArrayList<>();
        for (Future<Run> started : runs) {
            if (!runsDone.isEmpty()) announce(runsDone.size());
            Run run = started.get();
            if (run.ending().equals("timeout")) {
                System.out.println("    It was stopped after " + run.seconds() + " seconds.");
            }
            runsDone.add(run.toJson());
        }

        return new Json()
                .put("version", VERSION)
                .put("assignment", Kit.ASSIGNMENT)
                .put("main", workspace.program.main)
                .put("paths", runs.get(0).get().paths())
                .put("reads_file", habits.readsFile)
                .put("method", workspace.method == null ? null : workspace.method.name)
                .put("first_call", habits.firstCall)
                .put("rows_first", habits.rowsFirst)
                .put("runs", runsDone)
                .put("probes", probes.get());
    }

    private Run runOn(Test test, Habits habits) throws IOException, InterruptedException {
        Run made = habits.runAlreadyMade(test);
        return made != null ? made : new Run(workspace, test, habits);
    }

    private static void announce(int index) {
        System.out.println((index + 1) + " of " + Kit.TESTS.length + ": " + Kit.TESTS[index].name);
    }
}
