name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        # The oldest that we support, the one that the executables are built on, and the newest.
        python: ["3.10", "3.13", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python tests/run.py
        if: runner.os != 'Linux' || matrix.python != '3.13'
      - run: python tests/run.py --all
        if: runner.os == 'Linux' && matrix.python == '3.13'

  freeze:
    strategy:
      matrix:
        include:
          # An executable needs the C library that it was built on, or a newer one. Debian 11's is
          # older than those of Debian 12 and Ubuntu 22.04, and a container outlives the runners.
          - os: ubuntu-latest
            container: python:3.13-bullseye
            start: dist/minesweeper
            pack: tar -czf release/minesweeper-linux-x86_64.tar.gz -C dist minesweeper
          - os: windows-latest
            start: dist/Minesweeper.exe
            pack: cp dist/Minesweeper.exe release/
          - os: macos-latest
            start: dist/Minesweeper.app/Contents/MacOS/Minesweeper
            pack: ditto -c -k --keepParent dist/Minesweeper.app release/Minesweeper-macos-arm64.zip
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux' # The container brings its own.
        with:
          python-version: "3.13"
      - run: python -m shipping.freeze
      - name: Check that it starts, and that a tag names its version
        run: |
          said=$(${{ matrix.start }} --version | tr -d '\r')
          echo "$said"
          if [ "$GITHUB_REF_TYPE" = tag ]; then
            test "$said" = "minesweeper ${GITHUB_REF_NAME#v}"
          fi
      - run: |
          mkdir release
          ${{ matrix.pack }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: release/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, freeze]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Attach the executables to the tag
        run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
