"""Decide whether a program's output is right, and if it is not, where and why.

`checker` is the way in. It judges an `attempt`, each `output` in that, and each answer in those.
The result is a `Judgement`, made of the sentences in `findings`, and `verdict` adds its likely
cause. Output that shows too little gets one of the `doubts` instead.
"""
