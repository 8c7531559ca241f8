name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  # The oldest system that we build on, so that the file runs on every later one.
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(cat build/release/version)"
      - run: ./dev package linux
      - run: ./dev package deb && cp build/release/*.deb build/packages/
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/*
          if-no-files-found: error

  cross:
    strategy:
      matrix:
        kind: [windows, web]
    runs-on: ubuntu-24.04
    container: debian:13
    env:
      KIND: ${{ matrix.kind }}
    steps:
      - uses: actions/checkout@v4
      - name: Let apt fetch Qt's sources
        run: "sed -i 's/^Types: deb$/Types: deb deb-src/' /etc/apt/sources.list.d/debian.sources"
      - run: ./dev kit "$KIND" /opt/kit
      - run: ./dev package "$KIND" /opt/kit
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.kind }}
          path: |
            build/packages/*.zip
            build/packages/*.exe
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
      - name: Build for both kinds of processor
        run: ./dev package macos "$QT_ROOT_DIR"
        env:
          CMAKE_OSX_ARCHITECTURES: arm64;x86_64
          MACOSX_DEPLOYMENT_TARGET: '13.3'
      - name: Check that runs and reports are the same here
        run: |
          cmake --build build/macos --target same_runs same_reports
          ctest --test-dir build/macos --label-regex portable --output-on-failure --no-tests=error
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages/*.dmg
          if-no-files-found: error

  publish:
    needs: [linux, cross, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Rebalance Lab $GITHUB_REF_NAME" packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
