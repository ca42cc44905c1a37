name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  local:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      matrix:
        python: ["3.10", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Let the tests play pods on loopback
        run: sudo apt-get install -y bubblewrap && sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: make lint test-unit test-local
        env:
          PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
  cluster:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: helm/kind-action@v1
        with:
          cluster_name: tests
          config: tests/kind.yaml
      - name: Build the images and load them
        run: python -m tests.support.kind tests
      # Tests that need the testbed's faults, GPUs or shared folder are skipped here.
      - run: make test-cluster
        env:
          MPILAUNCH_TEST_CONTEXT: kind-tests
          PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu
