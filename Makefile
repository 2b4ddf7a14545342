PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock

.PHONY: run test lint bench translations lock

run: .venv/run-ready
	$(BIN)/stud-trainer serve $(ARGS)

test: .venv/dev-ready
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/dev-ready
	set -e; for name in $(or $(ARGS),odds engine hands files advice coach_pages review sprint gradebook many_answers server live); do $(BIN)/python -m tests.tools.benchmarks.$$name; done

translations: .venv/dev-ready
	$(BIN)/python -m tests.tools.catalogs $(ARGS)

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/dev-ready: pyproject.toml requirements.lock | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/run-ready
