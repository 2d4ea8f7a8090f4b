"""What a program printed: its lines, its crash, and the maze in them. Nothing here judges it."""
