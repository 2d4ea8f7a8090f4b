package maze;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Stops a program that hangs or fills the disk, and any program once the tester has stopped. */
final class Watchdog extends Thread {
    /** A program that keeps printing gets this many times longer than a silent one. */
    static final int WHILE_PRINTING = 30;
    private static final int TICKS_A_SECOND = 10;

    /** The thread in which the program's main method runs. */
    volatile Thread program;
    private final int patience;
    private volatile int ticks;

    Watchdog(int patience) {
        this.patience = patience;
        setDaemon(true);
    }

    int seconds() {
        return ticks / TICKS_A_SECOND;
    }

    @Override
    public void run() {
        try (OutputStream tester = new FileOutputStream(FileDescriptor.out)) {
            for (int printed = 0, quietTicks = 0; true; ticks++, quietTicks++) {
                Thread.sleep(1000 / TICKS_A_SECOND);
                tester.write(0); // This fails once nobody is at the other end.
                if (hasAHugeFile()) Child.stop("flood", "");
                if (printed != Child.screen.printed) quietTicks = 0;
                printed = Child.screen.printed;
                if (quietTicks >= patience * TICKS_A_SECOND && hasHadItsTime()) timeOut(patience);
                if (seconds() >= WHILE_PRINTING * patience) timeOut(WHILE_PRINTING * patience);
            }
        } catch (IOException | InterruptedException stopped) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** The record gives the limit that was reached, which is the same on every computer. */
    private void timeOut(int limit) {
        ticks = limit * TICKS_A_SECOND;
        Child.stop("timeout", "");
    }

    private static boolean hasAHugeFile() {
        File[] files = new File(".").listFiles();
        for (File file : files == null ? new File[0] : files) {
            if (file.length() > Screen.MOST_BYTES) return true;
        }
        return false;
    }

    /**
     * On a busy computer, a program that is working may have had only a part of the processor, so
     * its own time is what counts. That is asked by reflection, as a module can't import the class.
     */
    private boolean hasHadItsTime() {
        if (program.getState() != State.RUNNABLE) return true;
        try {
            Object threads = Class.forName("java.lang.management.ManagementFactory")
                    .getMethod("getThreadMXBean").invoke(null);
            long[] ids = (long[]) Class.forName("java.lang.management.ThreadMXBean")
                    .getMethod("getAllThreadIds").invoke(threads);
            long nanoseconds = 0;
            for (long id : ids) {
                nanoseconds += (Long) Class.forName("java.lang.management.ThreadMXBean")
                        .getMethod("getThreadCpuTime", long.class).invoke(threads, id);
            }
            return nanoseconds <= 0 || nanoseconds >= patience * 1_000_000_000L;
        } catch (ReflectiveOperationException unknown) {
            return true;
        }
    }
}
