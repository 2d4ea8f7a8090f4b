import java.io.File;
import java.util.Scanner;

/** The dot handout's walk, as a student might write it. */
public class MazeSolver {
    private char[][] maze = new char[12][12];

    public char[][] loadMaze(String filename) throws Exception {
        Scanner file = new Scanner(new File(filename));
        for (int y = 0; y < 12; y++) {
            maze[y] = file.nextLine().replace(" ", "").toCharArray();
        }
        file.close();
        return maze;
    }

    public void printMaze(char[][] maze) throws Exception {
        for (char[] row : maze) {
            for (char cell : row) {
                System.out.print(cell + " ");
            }
            System.out.println();
        }
        System.out.println();
    }

    public void solveMaze() throws Exception {
        int start_x = 0, start_y = 2, start_hand_x = 0, start_hand_y = 3;
        makeMove(start_x, start_y, start_hand_x, start_hand_y);
    }

    private boolean isOpen(int x, int y) {
        return maze[y][x] == '.' || maze[y][x] == 'X';
    }

    public void makeMove(int x, int y, int hand_x, int hand_y) throws Exception {
        maze[y][x] = 'X';
        printMaze(maze);
        int dx = hand_y - y;
        int dy = x - hand_x;
        if (maze[y + dy][x + dx] == 'F') {
            System.out.println("The maze has been solved!");
        } else if (isOpen(hand_x, hand_y)) {
            makeMove(hand_x, hand_y, hand_x - dx, hand_y - dy);
        } else if (isOpen(x + dx, y + dy)) {
            makeMove(x + dx, y + dy, hand_x + dx, hand_y + dy);
        } else {
            makeMove(x, y, x + dx, y + dy);
        }
    }
}
