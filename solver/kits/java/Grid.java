package maze;

import java.util.ArrayList;
import java.util.List;

/** The cells of a dot maze, for writing its file and for spotting it in what a program prints. */
final class Grid {
    /** The ways in which the course's own files are written: "#.#", "# . #" and " # . #". */
    enum Spacing { NONE, BETWEEN, BEFORE }

    /** So many cells are enough to know a maze by. */
    private static final int MOST_COMPARED = 1000;
    private static final String SEPARATORS = " \t\r\n,[]|";
    private static final char MARK = 'X';

    private final List<String> rows = new ArrayList<>();
    private final String cells;

    Grid(String text) {
        for (String line : text.split("\n")) rows.add(line.replace("\r", ""));
        if (isSpaced(rows)) {
            for (int y = 0; y < rows.size(); y++) rows.set(y, rows.get(y).replace(" ", ""));
        }
        String all = withoutSeparators(text);
        cells = all.substring(0, Math.min(all.length(), MOST_COMPARED));
    }

    private static boolean isSpaced(List<String> rows) {
        for (String row : rows) {
            String trimmed = row.trim();
            for (int i = 0; i < trimmed.length(); i++) {
                if ((trimmed.charAt(i) == ' ') != (i % 2 == 1)) return false;
            }
        }
        return true;
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    String asFile(Spacing spacing) {
        StringBuilder file = new StringBuilder();
        for (String row : rows) {
            for (int x = 0; x < row.length(); x = row.offsetByCodePoints(x, 1)) {
                if (spacing == Spacing.BEFORE || spacing == Spacing.BETWEEN && x > 0) {
                    file.append(' ');
                }
                file.appendCodePoint(row.codePointAt(x));
            }
            file.append('\n');
        }
        return file.toString();
    }

    /** The character in the corner, as a course may have its own for a wall. */
    char wall() {
        return cells.isEmpty() ? '#' : cells.charAt(0);
    }

    boolean isShownIn(String console) {
        return nextCopy(withoutSeparators(console), 0) >= 0;
    }

    /** Whether the first printed copy of the maze that has a mark has it at this x and y. */
    boolean isMarkedFirstAt(int[] place, String console) {
        String printed = withoutSeparators(console);
        for (int at = nextCopy(printed, 0); at >= 0; at = nextCopy(printed, at + cells.length())) {
            int mark = printed.substring(at, at + cells.length()).indexOf(MARK);
            if (mark >= 0) return mark == place[1] * width() + place[0];
        }
        return false;
    }

    /** Where the maze's walls are next printed, or -1. A wrong start may put a mark on one. */
    private int nextCopy(String printed, int from) {
        for (int at = from; at + cells.length() <= printed.length(); at++) {
            int same = 0;
            while (same < cells.length() && fits(printed.charAt(at + same), same)) same++;
            if (same == cells.length()) return at;
        }
        return -1;
    }

    private boolean fits(char printed, int cell) {
        return printed == MARK || (printed == wall()) == (cells.charAt(cell) == wall());
    }

    /** The rows of the first maze that is printed, down to its F, or null if there is none. */
    static String firstIn(String console) {
        StringBuilder maze = new StringBuilder();
        for (String line : console.split("\n")) {
            String row = withoutSeparators(line);
            if (!row.contains("#") || !row.matches("[#.FX]+")) continue;
            maze.append(row).append('\n');
            if (row.contains("F")) return maze.toString();
        }
        return null;
    }

    /** Leaves out colour codes too, which run from an escape character to a letter. */
    private static String withoutSeparators(String text) {
        StringBuilder kept = new StringBuilder();
        boolean inCode = false;
        for (char c : text.toCharArray()) {
            if (c == '\033' || inCode) inCode = c < 'A' || c == '[';
            else if (SEPARATORS.indexOf(c) < 0) kept.append(c);
        }
        return kept.toString();
    }
}
