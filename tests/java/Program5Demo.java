/** Starts a correct program for the dot handout. */
public class Program5Demo {
    public static void main(String[] args) throws Exception {
        MazeSolver solver = new MazeSolver();
        char[][] maze = solver.loadMaze("maze.txt");
        solver.printMaze(maze);
        solver.solveMaze();
    }
}
