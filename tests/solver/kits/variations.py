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


def with_main(name, body, package=""):
    main = f"public static void main(String[] args) throws Exception {{ {body} }}"
    return {f"{name}.java": f"{package} public class {name} {{ {main} }}"}


CORRECT = {
    "corridor": {
        "as the handout has it": {},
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
    },
    "dot": {
        "as the handout has it": {},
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
        "only spaced files": {
            ROW: "for (int x = 0; x < 12; x++) maze[y][x] = file.next().charAt(0);"
        },
        "only unspaced files": {'.replace(" ", "")': ""},
        "sleeps": {STEP: STEP + "Thread.sleep(3);"},
        "waits for Enter": {STEP: f"{STEP} {READ_LINE};"},
        "asks for Enter, and for the name": {
            NEW_SOLVER: f'{NEW_SOLVER} System.out.print("Press Enter to begin:"); {READ_LINE};'
            'System.out.println("File name:");',
            '"maze.txt"': READ_LINE,
            STEP: STEP + 'System.out.println("Press Enter:"); System.in.read();',
        },
        "a second main": {"private boolean": "public static void main(String[] a) {} boolean"},
    },
}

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
    "a Windows path": (
        "dot",
        {'"maze.txt"': r'"C:\\Users\\me\\maze.txt"'},
        r"opens C:\Users\me\maze.txt, which is a place on one computer",
    ),
    "a Mac folder": (
        "corridor",
        {"new File(name)": 'new File("/Users/me/mazes/" + name)'},
        "opens /Users/me/mazes/, which is a place on one computer",
    ),
    "a path that it works out": (
        "dot",
        {'"maze.txt"': '"/no-such-folder/m" + args.length + ".txt"'},
        "opens /no-such-folder/m0.txt, which is a place on one computer",
    ),
    "a menu": ("corridor", {KEYBOARD: KEYBOARD + MENU}, "has a menu or a question"),
    "a menu below the maze": ("dot", {"solver.solveMaze": MENU + "solver.solveMaze"}, "has a menu"),
    "a dialog": ("corridor", {"keyboard.nextLine()": DIALOG}, "opens a dialog or a window"),
    "other start values": (
        "dot",
        {"start_y = 2": "start_y = 4", "start_hand_y = 3": "start_hand_y = 5"},
        "starts at x=0, y=4, so set its start values back to the handout's: x=0, y=2,",
    ),
    "halts Java": (
        "corridor",
        {SOLVE: "Runtime.getRuntime().halt(0);"},
        "Java stopped before the tester could record corridor-wide.txt",
    ),
}
