"""The edits that turn the two correct programs in `tests/java` into other students' programs."""

PROMPT = 'System.out.print("Enter maze file name: ");'
KEYBOARD = "Scanner keyboard = new Scanner(System.in);"
SOLVE = "new Solver(grid, startRow, startColumn).solveMaze(out);"
LOAD = 'solver.loadMaze("maze.txt")'
NEW_SOLVER = "MazeSolver solver = new MazeSolver();"
ROW = 'maze[y] = file.nextLine().replace(" ", "").toCharArray();'
STEP = "int dx = hand_y - y;"
READ_LINE = "new java.util.Scanner(System.in).nextLine()"
DIALOG = 'javax.swing.JOptionPane.showInputDialog("File?")'
MENU = """System.out.print("1. Solve a maze\\n2. Quit\\n");
    if (new java.util.Scanner(System.in).nextInt() == 2) return;"""
START = "makeMove(start_x, start_y, start_hand_x, start_hand_y);"
NAME = '"maze.txt"'
HEAD = "public void makeMove(int x, int y, int hand_x, int hand_y) throws Exception {"
OPEN = "new File(filename)"
AN_HOUR = 3_600_000


def starting_at(*values):
    return {START: f"makeMove{values};"}


ROWS_FIRST = {
    HEAD: "public void makeMove(int y, int x, int hand_y, int hand_x) throws Exception {",
    "(hand_x, hand_y, hand_x - dx, hand_y - dy)": "(hand_y, hand_x, hand_y - dy, hand_x - dx)",
    "(x + dx, y + dy, hand_x + dx, hand_y + dy)": "(y + dy, x + dx, hand_y + dy, hand_x + dx)",
    "(x, y, x + dx, y + dy)": "(y, x, y + dy, x + dx)",
}


def with_main(name, body, package=""):
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return {f"{name}.java": f"{package} public class {name} {{ {main} }}"}


HABITS = {
    "another name, in no package": {"package maze;": "", "Solver": "Labyrinth"},
    "another package, among other mains": {
        "package maze;": "package edu.cs.p3;",
        "Solver": "Runner",
        **with_main("Hello", 'System.out.println("Hello, C:");'),
        **with_main("Lab2", 'new java.io.File("/home/me/grades.txt").exists();'),
        **with_main("RunnerTest", "Runner.main(args);", "package edu.cs.p3;"),
    },
    "a main that calls another": {
        "Solver": "Runner",
        **with_main("Start", "Runner.main(args);", "package maze;"),
    },
    "a new Scanner for each prompt": {"keyboard.nextLine()": READ_LINE},
    "a BufferedReader and System.exit": {
        "keyboard.nextLine()": "new java.io.BufferedReader("
        "new java.io.InputStreamReader(System.in)).readLine()",
        "out.close();": "out.close(); if (rows > 0) System.exit(0);",
    },
    "errors on System.err": {'System.out.println("': 'System.err.println("'},
    "System.console(), if there is one": {
        KEYBOARD: "java.io.Console keyboard = System.console(); if (keyboard == null) return;",
        PROMPT: "",
        "keyboard.nextLine()": 'keyboard.readLine("Enter %s file name: ", "maze")',
    },
    "an argument, or else a prompt": {
        "keyboard.nextLine()": "args.length > 0 ? args[0] : keyboard.nextLine()"
    },
    "src/maze.txt": {'"maze.txt"': '"src/maze.txt"'},
    "maze3.txt, saying only that it failed": {
        LOAD: 'null; try { maze = solver.loadMaze("maze3.txt"); } catch (Exception e) {return;}'
    },
    "a name that it works out": {'"maze.txt"': '"mazes/m" + (args.length + 2) + ".txt"'},
    "the project's folder and a name": {
        '"maze.txt"': 'System.getProperty("user.dir") + "/data/m" + args.length + ".txt"'
    },
    "asks for the name": {
        NEW_SOLVER: NEW_SOLVER + 'System.out.print("Which maze? ");',
        '"maze.txt"': READ_LINE,
    },
    "only spaced files": {ROW: "for (int x = 0; x < 12; x++) maze[y][x] = file.next().charAt(0);"},
    "only unspaced files": {'.replace(" ", "")': ""},
    "a space before every cell": {
        ROW: "String line = file.nextLine();"
        "for (int x = 0; x < 12; x++) maze[y][x] = line.charAt(2 * x + 1);"
    },
    "the name in args[0]": {NAME: "args[0]"},
    "a resource in its package": {
        "public class": "package p5; public class",
        "import java.io.File;\nimport java.util.Scanner;": "",
        "Scanner file = new Scanner": "java.util.Scanner file = new java.util.Scanner",
        OPEN: "getClass().getResourceAsStream(filename)",
    },
    "sleeps": {
        STEP: f"{STEP} Thread.sleep({AN_HOUR}); Thread.sleep({AN_HOUR}, 1);"
        "java.util.concurrent.TimeUnit.HOURS.sleep(1);"
    },
    "clears the screen as Windows does": {
        STEP: STEP + 'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();'
        'Runtime.getRuntime().exec("cls");'
    },
    "switches, longs and lambdas": {
        STEP: STEP + "long big = 1L << 40 | x; int wide = 0; wide += 1000;"
        "switch (x) { case 1: case 2: case 3: wide++; } switch (y) { case 1: case 99: wide++; }"
        f"Thread.sleep({AN_HOUR}); Runnable nothing = () -> {{}}; nothing.run();",
        OPEN: 'new File(filename.isEmpty() ? new File("a").getName() : "/home/me/" + filename)',
    },
    "waits for Enter": {STEP: f"{STEP} {READ_LINE};"},
    "asks for Enter, and for the name": {
        NEW_SOLVER: f'{NEW_SOLVER} System.out.print("Press Enter to begin:"); {READ_LINE};'
        'System.out.println("File name:");',
        '"maze.txt"': READ_LINE,
        STEP: STEP + 'System.out.println("Press Enter:"); System.in.read();',
    },
    "a second main": {"private boolean": "public static void main(String[] a) {} boolean"},
}

CORRECT = [
    ("corridor", ["another name, in no package", "a new Scanner for each prompt"]),
    ("corridor", ["another package, among other mains", "a BufferedReader and System.exit"]),
    ("corridor", ["a main that calls another", "an argument, or else a prompt"]),
    ("corridor", ["System.console(), if there is one", "errors on System.err"]),
    ("dot", ["src/maze.txt", "only spaced files", "a second main"]),
    ("dot", ["maze3.txt, saying only that it failed", "only unspaced files", "sleeps"]),
    ("dot", ["a name that it works out", "a space before every cell"]),
    ("dot", ["the project's folder and a name", "clears the screen as Windows does"]),
    ("dot", ["asks for the name", "waits for Enter"]),
    ("dot", ["asks for Enter, and for the name"]),
    ("dot", ["the name in args[0]"]),
    ("dot", ["a resource in its package"]),
    ("dot", ["switches, longs and lambdas"]),
]
"""Starting Java is slow, so habits that have nothing to do with each other share a program."""

OWN_PATHS = {
    r'new File("C:\\Users\\me\\maze.txt")': r"C:\Users\me\maze.txt",
    r'new File(System.getProperty("user.dir") + "\\src\\maze.txt")': r".\src\maze.txt",
    'new java.io.FileReader("/no/m" + maze.length + ".txt")': "/no/m12.txt",
    'new File(new File("/no/p5"), "a")': "/no/p5",
    'java.nio.file.Paths.get("/no", "p6").resolve("maze.txt")': "/no/p6",
    'new File("../../../maze.txt")': "../../../maze.txt",
    'new File("mazes/m" + maze.length)': None,
}
"""Ways to open a maze, each with the path that the record must give as its author's own."""

CANNOT_RUN = {
    # This is what ecj makes of a method with an error in it. javac makes no class at all.
    "does not compile": (
        "corridor",
        {KEYBOARD: KEYBOARD + 'if (true) throw new Error("Unresolved compilation problem: ");'},
        "Your program doesn't compile, so fix the errors that your editor shows.",
    ),
    "no main": ("corridor", {"void main": "void run"}, "found no class with a main method"),
    "two programs alike": (
        "dot",
        {"Program5Demo": "Old", **with_main("New", 'new MazeSolver().loadMaze("maze.txt");')},
        "could start from New or Old, so put the right one in MAIN_CLASS",
    ),
    "a dialog": ("corridor", {"keyboard.nextLine()": DIALOG}, "opens a dialog or a window"),
    "halts Java": (
        "corridor",
        {SOLVE: "Runtime.getRuntime().halt(0);"},
        "Java stopped before the tester could record corridor-wide.txt",
    ),
}
