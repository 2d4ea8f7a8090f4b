from solver.cli import app

app(prog_name="maze")
