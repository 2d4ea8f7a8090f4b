"""Each example in `docs/hosting.md` does what the page says."""

import configparser
import re
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

import solver
from bot import create_bot, load_config
from bot.hosting import GRACE_SECONDS
from solver.cli import app
from tests.dot_program import Program, start_values
from tests.java_programs import QUICK_START, compile_java, run_tester
from tests.mazes import CORRIDOR, DOT, ROOT
from tests.replies import block, buttons, file_in, file_names, unzipped

PAGE = (ROOT / "docs/hosting.md").read_text("utf-8")
BLOCKS = re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)
POWERSHELL, DIGITS, MAZE, OUTPUT, VERDICT, NO_HELP, DOCKER, UNIT = (text for _, text in BLOCKS)
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
FRAMES_SENT = 20
PRINTS_ITS_PATH = """\
public class Paths {
    public static void main(String[] args) throws Exception {
        System.out.print("Maze file: ");
        new java.io.FileReader(new java.util.Scanner(System.in).nextLine()).close();
        System.out.println(System.getenv("PRINTED"));
    }
}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mazes").mkdir()
    Path("mazes/week1.txt").write_text(MAZE)
    Path("week1.out").write_text(OUTPUT)


def restart_with(server, settings):
    Path("config.toml").write_text(settings.replace("123456789012345678", str(server.guild.id)))
    return server.env.restart_bot(create_bot(load_config()))


@pytest.mark.parametrize("setting", re.findall(r'`(assignment = "\w+")`', PAGE))
def test_the_example_file_takes_either_assignment(setting):
    text = (ROOT / "config.example.toml").read_text()
    Path("config.toml").write_text(text.replace("\n[course]\n", f"\n[course]\n{setting}\n"))
    assert load_config().course.value == solver.Course(setting.split('"')[1])


async def test_the_first_live_start(server):
    example = (await server.slash("help")).content.split("```")[1]
    post = await server.student.send(server.channel, block(example))
    assert "recursive" in server.channel.last_message.content
    await server.student.edit(post, DOT)
    assert "12×12" in server.channel.last_message.content
    await server.student.delete(post)
    assert [each for each in server.channel.history() if not each.flags.ephemeral] == []

    form = await server.student.slash(server.channel, "solve")
    upload = {"maze-file": [("corridor.txt", CORRIDOR.encode())]}
    assert "24 moves" in (await server.student.submit_modal(form, upload)).response.content

    trace = await server.slash("trace", file=("dot.txt", DOT.encode()))
    await server.restart()
    for _ in range(3):
        moved = (await server.student.click(trace, label="Back")).response
    assert "Step 95 of 98" in moved.content
    assert "dot.txt.gif" in file_names(moved)


async def test_another_course_gets_the_same_verdict_from_both_programs(server):
    await restart_with(server, DIGITS)
    command, headline, message = VERDICT.splitlines()
    assert CliRunner().invoke(app, command.split()[2:]).output == f"{headline}\n{message}\n"
    reply = await server.slash("check", output=("week1.out", OUTPUT.encode()))
    assert reply.content.startswith(f"**✅ {headline}**\n{message}")


async def test_another_course_gets_its_own_mazes_and_its_own_trace(server):
    await restart_with(server, DIGITS)
    assert block(MAZE) in (await server.slash("help")).content
    assert set((await server.slash("generate")).content.split("```")[1]) == set("01A\n")
    assert "tries north" in (await server.slash("trace", text=MAZE)).content
    await restart_with(server, DIGITS + re.search(r'add `(order = "\w+")`', PAGE)[1])
    assert "tries east" in (await server.slash("trace", text=MAZE)).content


async def test_another_course_gets_a_tester_whose_results_are_judged(server, tmp_path, monkeypatch):
    await restart_with(server, DIGITS)
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    assert kit["week1.txt"].split() == MAZE.split()
    assert "expected/week1.txt.solved" in kit
    tester = "maze/MazeTester.java"
    compile_java(tmp_path, {tester: kit[tester], "Paths.java": PRINTS_ITS_PATH})
    for printed, sign in [(OUTPUT.strip(), "✅"), ("Path: east, east, south", "❌")]:
        monkeypatch.setenv("PRINTED", printed)
        assert run_tester(tmp_path, *QUICK_START).returncode == 0
        results = (tmp_path / "results.zip").read_bytes()
        reply = await server.slash("check", output=("results.zip", results))
        assert reply.content.startswith(f"**{sign}")


async def test_the_course_that_gives_no_solution_and_no_one_elses_verdict(server):
    await restart_with(server, NO_HELP)
    rows = DOT.split()
    output, _ = Program("south/ahead", (0, 1)).run(rows, *start_values(rows))
    wrong = ("out.txt", "\n\n".join(output.split("\n\n")[:FRAMES_SENT]).encode())
    verdict = await server.slash("check", output=wrong, private=False)
    assert verdict.content.startswith("**❌")
    assert verdict.ephemeral
    assert not verdict.attachments
    assert not buttons(verdict)
    assert "has set which" in (await server.slash("check", output=wrong, accept="any")).content
    assert "turned off" in (await server.slash("trace", text=DOT)).content
    kit = unzipped(await file_in(await server.slash("testkit"), ".zip"))
    assert {name.rpartition(".")[2] for name in kit} == {"txt", "java"}

    role = server.guild.create_role("TA")
    staff = server.guild.add_member(server.env.create_user("staff"), roles=[role])
    [offer] = await server.post("", wrong)
    for user, words in [
        (server.student, "❌"),
        (staff, "❌"),
        (server.teammate, "only the person"),
    ]:
        assert words in (await user.click(offer, label="Show my verdict")).response.content
    assert "78 moves" in (await staff.slash(server.channel, "solve", text=DOT)).response.content
    await server.student.send_dm(DOT)
    assert "only in my course's server" in server.student.user.dm_channel.last_message.content


def test_the_powershell_commands_name_what_the_project_installs():
    assert set(re.search(r'"\.\[(.*)\]"', POWERSHELL)[1].split(",")) <= {
        *PROJECT["optional-dependencies"]
    }
    assert set(re.findall(r"Scripts\\(\w+)", POWERSHELL)) <= {"pip", "pytest", *PROJECT["scripts"]}


def test_the_docker_commands_suit_the_image_and_leave_time_to_stop():
    dockerfile = (ROOT / "Dockerfile").read_text()
    assert f"WORKDIR {re.search(r'config.toml:(.*)/config.toml', PAGE)[1]}\n" in dockerfile
    assert f"USER {re.search('user ([0-9]+)', PAGE)[1]}\n" in dockerfile
    assert int(re.search(r"--stop-timeout (\d+)", DOCKER)[1]) > GRACE_SECONDS + 5


def test_the_service_runs_the_bot_from_its_folder_and_gives_up_on_a_crash_loop():
    unit = configparser.ConfigParser()
    unit.read_string(UNIT)
    service, limit = unit["Service"], unit["Unit"]
    folder, _, script = service["ExecStart"].partition("/.venv/bin/")
    assert folder == service["WorkingDirectory"]
    assert PROJECT["scripts"][script] == "bot.cli:app"
    restarts = limit.getint("StartLimitBurst") * service.getint("RestartSec")
    assert restarts < limit.getint("StartLimitIntervalSec")
