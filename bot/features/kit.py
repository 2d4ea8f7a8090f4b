"""`/testkit`: a zip of test mazes with their expected outputs, and what each maze is for."""

from dataclasses import dataclass

import solver
from bot.reply import MESSAGE_LIMIT, File, Reply, fitting, paragraphs
from bot.request import Request, Task
from solver.kits.mazes import course_kit
from solver.runs.files import label_of


@dataclass(frozen=True)
class Kit(Task):
    needs = "kit"
    assignment: solver.Format | None

    def run(self, request: Request) -> list[Reply]:
        course = request.course
        mazes = course_kit(course, self.assignment)
        extras, real = sum(maze.is_extra for maze in mazes), [maze for maze in mazes if maze.text]
        top = f"**Test kit: {solver.counted(len(real), 'maze')}, each with its expected output**"
        checking = " Then zip the folder and `/check` it." if request.access.has("check") else ""
        ending = paragraphs(
            f"- {extras} extra dot mazes, which need other start values." if extras else "",
            course.legend,
            course.rule,
            f"Run your program on them as `README.txt` says.{checking}",
        )
        lines = [f"- `{label_of(maze.name)}` {maze.purpose}" for maze in real if not maze.is_extra]
        text = paragraphs(top, *fitting(lines, MESSAGE_LIMIT - len(top + ending) - 2), ending)
        files = solver.kit_files(mazes, apart=True, course=course)
        members = {name: [content.encode()] for name, content in files.items()}
        subject = self.assignment or course.assignment or "maze"
        return [Reply(text, (File.zipped(f"{subject}-kit", members),))]
