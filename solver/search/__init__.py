"""The ways through a maze. `solving.solve` puts the three searches behind one function."""
