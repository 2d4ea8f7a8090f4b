PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test test-java lint bench fuzz wheels

demo: .venv/has-demo
	$(BIN)/mazebot demo

run: .venv/has-bot
	$(BIN)/mazebot

# One process a core, but four at most, as each may start a bot that fills 450 MiB.
PYTEST := $(BIN)/pytest -ra --numprocesses auto --maxprocesses 4

test: .venv/has-test
	$(PYTEST) --dist worksteal -m "not java"

# A file's tests stay together, as they share a marked class or a compiled tester.
test-java: .venv/has-test
	$(PYTEST) --dist loadfile -m java

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks

fuzz: .venv/has-test
	$(BIN)/python -m tests.fuzz

# The demo must install with no compiler on each of these.
SYSTEMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin x86_64-apple-darwin \
	x86_64-pc-windows-msvc
VERSIONS := 3.11 3.12 3.13 3.14 3.15

wheels: .venv/has-wheels
	@for system in $(SYSTEMS); do for version in $(VERSIONS); do \
		echo "Python $$version on $$system"; \
		MACOSX_DEPLOYMENT_TARGET=14.0 $(BIN)/uv pip compile pyproject.toml --quiet --extra demo \
			-c constraints.txt --only-binary :all: \
			--python-platform $$system --python-version $$version >/dev/null || exit; \
	done; done

is_new_enough = $(shell $(1) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo yes)

# A .venv that an older Python made is made again.
.PHONY: $(if $(call is_new_enough,$(BIN)/python),,$(BIN)/python)
$(BIN)/python:
	$(if $(call is_new_enough,$(PYTHON)),,$(error $(PYTHON) is not Python 3.11 or later, \
		so name one that is, as in: make $(or $(MAKECMDGOALS),demo) PYTHON=python3.13))
	$(PYTHON) -m venv --clear .venv || { rm -rf .venv; exit 1; }

# has-NAME records that the extra of that name is installed. The bot itself needs none.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".$(if $(filter bot,$*),,[$*])"
	@touch $@
