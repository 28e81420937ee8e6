PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-code test-postgres test-stack test-browser prepare lint lint-js bench faults

run: .venv/.site
	@exec $(BIN)/thousand serve --port $(PORT)

# Side by side, the longest first. Playwright's event loop would break async tests in its process.
test: .venv/.dev
	$(MAKE) --jobs 4 --output-sync --no-print-directory lint test-browser test-code test-stack test-postgres

test-browser: prepare
	$(BIN)/pytest tests/browser

test-stack: prepare
	$(BIN)/pytest tests/stack tests/hosting

test-code: prepare
	$(BIN)/pytest --ignore tests/browser --ignore tests/stack --ignore tests/hosting --ignore tests/test_on_postgres.py

test-postgres: prepare
	$(BIN)/pytest tests/test_on_postgres.py

bench: prepare
	$(BIN)/python -m tests.bench.speed
	$(BIN)/python -m tests.bench.scale

faults: prepare
	$(BIN)/python -m tests.stack.faults

# Compiled once here, and not again by each of the many processes that tests start.
prepare: .venv/.dev
	@$(BIN)/python -m compileall -q accounts games ratings thousand_site
	$(BIN)/python -m games.bots.warming

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	npm run --silent check

.venv/.site: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Thousand needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: .venv/.site
	$(INSTALL) --editable '.[dev]'
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund
