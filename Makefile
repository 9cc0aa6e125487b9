# Each target sets up .venv first. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test lint pages benchmarks

check: .venv/.engines  ## Check a real engine. Its findings are the point, so exit code 1 is no failure here.
	$(BIN)/spadespec check --engine openspiel || [ $$? -eq 1 ]

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

pages: .venv/.dev  ## Write the pages that are made from their sources.
	$(BIN)/python tools/make_pages.py

benchmarks: .venv/.dev
	for benchmark in benchmarks/*.py; do $(BIN)/python $$benchmark || exit 1; done

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.engines: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[openspiel]"
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev]"
	touch $@ .venv/.engines
