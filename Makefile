# Options: PYTHON=python3.12, and ARGS, as in `make lab ARGS="--port 8890"`.
PYTHON ?= python3
VENV ?= .venv
WORKERS ?= 2
BIN = $(VENV)/bin
BENCHMARKS = $(sort $(basename $(notdir $(wildcard benchmarks/[a-z]*.py))))
QUICK = vint $(addprefix tests/,engine solver players storage table display test_layout.py)
TOO_OLD = Vint needs Python 3.11 or later. Name one, as in: make lab PYTHON=python3.12

# Tests and benchmarks start hundreds of Pythons, and each would compile every module again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help site lab test check test-all bench book notebooks screenshots bundle wasm pins quick

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

site: $(VENV)/.dev node_modules ## build the static site, in site/
	$(BIN)/python -m scripts.site

lab: $(VENV)/.course ## open a working copy of the course in JupyterLab
	$(BIN)/vint --folder vint-course $(ARGS)

# A notebook's cells must stay together and in order, and the browser tests must stay last.
test: $(VENV)/.dev ## run the unit tests, doctests, notebooks and browser tests
	@if command -v npm >/dev/null; then $(MAKE) -s node_modules; fi
	$(BIN)/pytest -n $(WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

quick: $(VENV)/.dev ## in under a minute, test the code that every feature stands on
	$(BIN)/pytest -n $(WORKERS) --dist loadfile $(QUICK) $(ARGS)

check: $(VENV)/.wasm ## lint and type-check, and prove the bundles and solver.wasm current
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.build_solver --check
	@if command -v npm >/dev/null; then $(MAKE) -s node_modules && npm run check; else \
		echo "Left out the front end's checks, which need Node.js 20 or later."; test -z "$$CI"; fi

test-all: $(VENV)/.dev ## slow: Binder and every other way to install, every Python, and the lowest versions
	$(BIN)/python -m scripts.check_installs $(ARGS)

bench: $(VENV)/.dev ## slow: run the benchmarks, or those in ARGS
	@status=0; for name in $(or $(ARGS),$(BENCHMARKS)); do echo "== $$name"; \
		$(BIN)/python -m benchmarks.$$name || status=1; done; exit $$status

# The book's own tests come first, so that a faulty rule does not rewrite the puzzles.
book: $(VENV)/.dev ## after a change to a rule: test it, reprint the card and mend the puzzles
	$(BIN)/pytest tests/book tests/printables
	$(BIN)/python -m scripts.execute_notebooks $$(grep -l 'bidding_card(' notebooks/*.ipynb)
	$(BIN)/python -m scripts.puzzles check --quick
	$(BIN)/pytest tests/puzzles

notebooks: $(VENV)/.dev ## execute the notebooks for committing, or those in ARGS
	$(BIN)/python -m scripts.execute_notebooks $(ARGS)

screenshots: $(VENV)/.dev ## take the pictures for the README and docs
	$(BIN)/python -m scripts.screenshots $(ARGS)

bundle: $(VENV)/.dev node_modules ## rebuild the front end
	$(BIN)/python -m scripts.scene_types
	npm run build

wasm: $(VENV)/.wasm ## rebuild the solver from solver/
	$(BIN)/python -m scripts.build_solver

pins: $(VENV)/.dev ## renew binder/requirements.txt from pyproject.toml
	$(BIN)/python -m scripts.pin_binder

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("$(TOO_OLD)")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.course: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.course

$(VENV)/.wasm: $(VENV)/.dev
	$(BIN)/pip install --disable-pip-version-check --quiet --editable '.[wasm]'
	@touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@
