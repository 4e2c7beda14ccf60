PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-slow test-engines test-postgres test-cluster test-install test-release lint messages constraints

# make run ARGS="--bind 0.0.0.0:8000"
run: .venv/.run
	@exec $(BIN)/wordle serve $(ARGS)

# In the order of their names, since files of one long test would otherwise all come last.
test: .venv/.dev node_modules/.dev
	$(BIN)/python -m tests.support.chromium
	npm test
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder -m "not slow"

test-slow: .venv/.dev node_modules/.dev
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder -m "slow and not exhaustive"

# A game in Debian's Firefox and WebKit: see docs/contributing.md.
test-engines: .venv/.dev
	$(BIN)/pytest tests/engines

# These two start PostgreSQL, and the second other services too: see docs/contributing.md.
test-postgres: .venv/.dev
	$(BIN)/python -m tests.support.postgres $(BIN)/pytest -m "database and not slow" -k "not [main"

test-cluster: .venv/.dev
	$(BIN)/pytest tests/cluster -m "not exhaustive"

# Installs the last commit from its git URL, and the working tree as a wheel.
test-install: .venv/.dev
	$(BIN)/pytest tests/install

# The repeats that CI leaves out, to stay under 25 minutes.
test-release: .venv/.dev
	$(BIN)/python -m tests.support.postgres $(BIN)/pytest -m database
	$(BIN)/pytest tests/cluster tests/compat -m exhaustive

lint: .venv/.dev node_modules/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/wordle makemigrations --check --dry-run
	npm run lint

# Update and compile the translations. `make messages ARGS=fr` starts one, or does just that one.
messages: .venv/.dev
	$(BIN)/python -m tools.messages $(ARGS)

# Pin the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip freeze --exclude-editable > constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' || \
		{ echo "This needs Python 3.11 to 3.14: make PYTHON=python3.11"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing dependencies into .venv"
	@$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) --editable '.[dev]'
	@touch $@ .venv/.run

node_modules/.dev: package.json package-lock.json
	@command -v npm >/dev/null || { echo "The tests need Node.js 20 or later, with npm."; exit 1; }
	npm ci --no-audit --no-fund
	@touch $@
