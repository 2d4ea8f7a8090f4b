"""A student's project, built and then run by the tester."""

import shutil

import pytest

from tests.java_programs import (
    compile_java,
    program,
    record_in,
    run_tester,
    the_tester,
)
from tests.solver.kits.projects import STRICT, TESTS


@pytest.fixture(scope="session")
def testers(tmp_path_factory, jdk):
    """A project for each assignment, with only the tester in it."""
    kits = tmp_path_factory.mktemp("kits")
    for assignment, tests in TESTS.items():
        compile_java(kits / assignment, the_tester(assignment, tests), *STRICT)
    return kits


@pytest.fixture
def project(tmp_path, jdk):
    return tmp_path / "My Project"


@pytest.fixture
def build(testers, project):
    def build(assignment, *edits):
        shutil.copytree(testers / assignment, project)
        compile_java(project, program(assignment, *edits))

    return build


@pytest.fixture
def record_of(build, project):
    def record_of(assignment, edits, *options):
        build(assignment, edits)
        ran = run_tester(project, *options)
        assert ran.returncode == 0, ran.stderr
        return record_in(project)

    return record_of


@pytest.fixture
def runs_of(record_of):
    return lambda *arguments: record_of(*arguments)["runs"]
