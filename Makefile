# Needs only Python 3.11+ and make: uv and every package are fetched into this checkout.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin
export UV_CACHE_DIR ?= $(CURDIR)/.tools/cache

.PHONY: run test kernel lint client client-lint bench pins

run: .venv/.run
	$(BIN)/canasta

# Three even on two cores, since the browser tests spend much of their time waiting.
test: kernel
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

# Once, so that the test processes do not each compile it.
kernel: .venv/.dev
	-$(BIN)/python -c "from canasta.bots.expert.search import compile_kernel; compile_kernel()"

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The client's targets need Node 20.19+ as well.
client: .venv/.dev web/node_modules
	$(BIN)/python -m canasta.server.http.schema | npm --prefix web run --silent types
	npm --prefix web run --silent build

client-lint: web/node_modules
	npm --prefix web run --silent lint
	npm --prefix web run --silent test

bench: .venv/.bench
	$(BIN)/python -m bench.speed
	$(BIN)/python -m bench.large_hands
	$(BIN)/python -m bench.kernel_speed

pins: $(UV)
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev --group bench -o constraints.txt $(ARGS)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet --disable-pip-version-check uv

.venv/.run: pyproject.toml constraints.txt | $(UV)
	$(UV) venv --quiet --allow-existing --python .tools/bin/python .venv
	$(UV) pip install --quiet --python .venv -c constraints.txt -e .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.run
	$(UV) pip install --quiet --python .venv -c constraints.txt --group $*
	touch $@

web/node_modules: web/package-lock.json
	npm --prefix web ci
	touch $@
