PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo run test lint bench fuzz

demo: .venv/has-demo
	$(BIN)/mazebot demo

run: .venv/has-bot
	$(BIN)/mazebot

# One process a core, but four at most, as each may start a bot that fills 450 MiB.
test: .venv/has-test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks

fuzz: .venv/has-test
	$(BIN)/python -m tests.fuzz

$(BIN)/python:
	$(PYTHON) -m venv .venv

# has-NAME records that the extra of that name is installed. The bot itself needs none.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".$(if $(filter bot,$*),,[$*])"
	@touch $@
