package maze;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Scanner;

/** A correct program for the corridor handout, as a student might write it. */
public class Solver {
    private enum Space { START, END, WALL, EMPTY, NORTH, SOUTH, EAST, WEST }

    private Space[][] grid;
    private int startRow;
    private int startColumn;

    private Solver(Space[][] grid, int startRow, int startColumn) {
        this.grid = grid;
        this.startRow = startRow;
        this.startColumn = startColumn;
    }

    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        int starts = 0, ends = 0, startRow = 0, startColumn = 0;
        while (true) {
            System.out.print("Enter maze file name: ");
            String name = keyboard.nextLine();
            Scanner file;
            try {
                file = new Scanner(new File(name));
            } catch (FileNotFoundException e) {
                System.out.println("File not found.");
                continue;
            }
            int rows = 2 * file.nextInt() + 1;
            int columns = 2 * file.nextInt() + 1;
            file.nextLine();
            Space[][] grid = new Space[rows][columns];
            starts = ends = 0;
            for (int row = 0; row < rows; row++) {
                String line = file.nextLine();
                for (int column = 0; column < columns; column++) {
                    char c = line.charAt(column);
                    grid[row][column] = c == '#' ? Space.WALL : Space.EMPTY;
                    if (c == 'S') {
                        grid[row][column] = Space.START;
                        startRow = row;
                        startColumn = column;
                        starts++;
                    } else if (c == 'E') {
                        grid[row][column] = Space.END;
                        ends++;
                    }
                }
            }
            file.close();
            if (starts != 1 || ends != 1) {
                System.out.println("Maze files must have exactly 1 start and 1 end, but this file "
                        + "contains " + starts + " starts and " + ends + " ends.");
                continue;
            }
            PrintWriter out = new PrintWriter(name + ".solved");
            new Solver(grid, startRow, startColumn).solveMaze(out);
            out.close();
            break;
        }
    }

    private void solveMaze(PrintWriter out) {
        if (solve(startRow - 1, startColumn) || solve(startRow + 1, startColumn)
                || solve(startRow, startColumn + 1) || solve(startRow, startColumn - 1)) {
            printSolution(out);
        } else {
            out.println("No path found.");
        }
    }

    private boolean solve(int row, int column) {
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return false;
        if (grid[row][column] == Space.END) return true;
        if (grid[row][column] != Space.EMPTY) return false;
        grid[row][column] = Space.NORTH;
        if (solve(row - 1, column)) return true;
        grid[row][column] = Space.SOUTH;
        if (solve(row + 1, column)) return true;
        grid[row][column] = Space.EAST;
        if (solve(row, column + 1)) return true;
        grid[row][column] = Space.WEST;
        if (solve(row, column - 1)) return true;
        grid[row][column] = Space.EMPTY;
        return false;
    }

    private void printSolution(PrintWriter out) {
        for (int row = 0; row < grid.length; row++) {
            for (int column = 0; column < grid[row].length; column++) {
                switch (grid[row][column]) {
                    case START: out.print("S "); break;
                    case END: out.print("E "); break;
                    case EMPTY: out.print("  "); break;
                    case NORTH: out.print("^ "); break;
                    case SOUTH: out.print("v "); break;
                    case EAST: out.print("> "); break;
                    case WEST: out.print("< "); break;
                    default: out.print(wall(row, column));
                }
            }
            out.println();
        }
    }

    private String wall(int row, int column) {
        if (column == grid[row].length - 1) return row % 2 == 0 ? "+" : "|";
        if (row % 2 == 0 && column % 2 == 0) {
            return grid[row][column + 1] == Space.WALL ? "+-" : "+ ";
        }
        return row % 2 == 0 ? "--" : "| ";
    }
}
