PYTHON ?= python3
VENV := .venv
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)
# Tests start the client hundreds of times, and each would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all test-unit test-local test-cluster test-frameworks lint bench soak

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable '.[dev]'
	touch $@

demo: $(VENV)/installed
	$(VENV)/bin/mpilaunch run --local --slots 2 --code examples/ddp -- python train.py

test: test-unit test-local test-cluster

test-all: export PYTEST_ADDOPTS += --every-combination
test-all: test test-frameworks

test-unit: $(VENV)/installed
	$(VENV)/bin/pytest tests/unit -n 2

test-local: $(VENV)/installed
	$(VENV)/bin/pytest tests/local -n 3

# Most of these tests' time is spent waiting for pods and timeouts, so more run at once than there are cores.
test-cluster: $(VENV)/installed
	$(VENV)/bin/pytest tests/cluster -n 4 --dist loadgroup

test-frameworks: $(VENV)/installed
	$(VENV)/bin/pip install --quiet huggingface_hub ipykernel
	$(VENV)/bin/pytest tests/frameworks

lint: $(VENV)/installed
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy --strict

bench: $(VENV)/installed
	$(VENV)/bin/python -m benchmarks.startup
	$(VENV)/bin/pip install --quiet matplotlib
	$(VENV)/bin/python -m benchmarks.plot
	$(VENV)/bin/python -m benchmarks.cpu
	$(VENV)/bin/python -m benchmarks.running
	$(VENV)/bin/python -m benchmarks.pools
	$(VENV)/bin/python -m benchmarks.files
	$(VENV)/bin/python -m benchmarks.hybrid
	$(VENV)/bin/python -m benchmarks.polling
	$(VENV)/bin/python -m benchmarks.recovery
	$(VENV)/bin/python -m benchmarks.scale

soak: $(VENV)/installed
	$(VENV)/bin/python -m benchmarks.soak
