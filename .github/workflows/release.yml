name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux-and-windows:
    runs-on: ubuntu-latest
    # The program needs a C library as new as the one that it was built with.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global safe.directory "$PWD"
      - name: Check that the tag is the version in FyneApp.toml
        run: grep -F "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: dist

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist

  publish:
    needs: [test, linux-and-windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
      - run: cat ./*/SHA256SUMS > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*/gridcade* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
