PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
SEEDS ?= 2 3 4
BIN := .venv/bin

.PHONY: run demo test bench stress walk screenshots lock

run: .venv/requirements.installed
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

demo: .venv/requirements.installed
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT) --demo

test: .venv/requirements-test.installed
	$(BIN)/python -m pytest -n auto --maxprocesses 4 -m "not browser and not slow"

bench: .venv/requirements-test.installed
	$(BIN)/python -m tests.benchmarks

stress: .venv/requirements-test.installed
	$(BIN)/python -m tests.stress

walk: .venv/requirements-dev.installed
	WALK_SEEDS="$(SEEDS)" WALK_EVENINGS=2 WALK_SLIPS=27 \
		$(BIN)/python -m pytest -m browser -rP tests/browser/test_walk.py

screenshots: .venv/requirements-dev.installed
	$(BIN)/python -m tests.screenshots

# Needs uv. Each file includes the packages of the one before it.
LOCK := uv pip compile pyproject.toml --quiet --universal --generate-hashes \
	--python-version 3.11 --no-annotate --custom-compile-command "make lock"
lock:
	$(LOCK) -o requirements.txt
	$(LOCK) -c requirements.txt --extra test -o requirements-test.txt
	$(LOCK) -c requirements-test.txt --all-extras -o requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/%.installed: %.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --require-hashes -r $<
	@touch $@
