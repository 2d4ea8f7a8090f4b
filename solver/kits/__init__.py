"""Small mazes that test a student's program, each with the output that it should give.

Each assignment's mazes are in a TOML file of its name. `mazes` makes a kit of them, or of a
course's own, `tester` puts them inside a Java program that runs them, and `guide` lays it all out
as files.
"""
