PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-code test-browser lint lint-js

run: .venv/.site
	@exec $(BIN)/thousand serve --port $(PORT)

# Playwright's event loop breaks async tests in the same process, so the browser has its own run.
test: lint
	$(BIN)/python -m games.bots.warming
	$(MAKE) --jobs 2 --output-sync --no-print-directory test-code test-browser

test-code: .venv/.dev
	$(BIN)/pytest --ignore tests/browser

test-browser: .venv/.dev
	$(BIN)/pytest tests/browser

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
