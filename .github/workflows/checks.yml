name: Checks

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    name: make ${{ matrix.target }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        target: [check, test, test-binder]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: make ${{ matrix.target }}
        env:
          VINT_CHROMIUM: google-chrome

  # Weekly, since a new release of a dependency can break an install with no commit of ours.
  slow:
    name: make test-all (${{ matrix.check }})
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        check: [wheel, sdist, git, "3.11", "3.12", "3.13", no-endplay, lowest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: |
            3.11
            3.13
            3.12
      - run: make test-all ARGS=${{ matrix.check }}
        env:
          VINT_CHROMIUM: google-chrome
