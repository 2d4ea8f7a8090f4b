"""`/testkit`: a zip of test mazes and a tester. With solving on, it has their solutions."""

from dataclasses import dataclass, replace

import solver
from bot.reply import File, Reply, paragraphs
from bot.request import Request, Task
from solver.assignments import Format
from solver.kits.guide import how_to_run
from solver.kits.mazes import course_kit
from solver.words import counted


@dataclass(frozen=True)
class Kit(Task):
    needs = "kit"
    assignment: Format | None

    def run(self, request: Request) -> list[Reply]:
        course, has = request.course, request.access.has
        mazes = course_kit(course, self.assignment)
        if not has("solve"):  # An error line is no solution.
            mazes = [maze if maze.is_bad else replace(maze, expected="") for maze in mazes]
        checker = "" if has("check") else "`maze check`"
        files = solver.kit_files(mazes, apart=True, course=course, checker=checker)
        text = paragraphs(
            f"**Test kit: {counted(sum(bool(maze.text) for maze in mazes), 'maze')}**",
            "Download this zip and unzip it. Its `README.txt` lists the mazes.",
            how_to_run(files, "`/check`") if has("check") else "",
            course.legend,
            course.rule,
        )
        members = {name: [content.encode()] for name, content in files.items()}
        subject = self.assignment or course.assignment or "maze"
        return [Reply(text, (File.zipped(f"{subject}-kit", members),))]
