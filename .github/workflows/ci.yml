name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11" # the oldest that we support
          cache: pip
      - name: Keep MicroPython between runs
        uses: actions/cache@v4
        with:
          path: ~/.cache/card-caddie/*.uf2
          key: micropython-${{ hashFiles('tools/caddie_tools/image/micropython.py') }}
          restore-keys: micropython-
      - run: bash .ci/run
