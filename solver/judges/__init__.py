"""The two handouts' judges. Each takes a `Run`, and gives a `Verdict` or raises `NotJudgedError`.

`corridor` compares a `.solved` file, `bad_files` checks an error line, and `dot` follows a walk.
"""
