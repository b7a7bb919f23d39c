name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PIP_CONSTRAINT: packaging/constraints.txt

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # Python comes from conda-forge, and the build fails if a binary needs a newer glibc than Qt does.
    container:
      image: python:3.11-bookworm
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run
      - name: Compress the downloads fully
        run: python3 tools/run.py build && packaging/checks/linux.sh
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*
          if-no-files-found: error

  oldest-linux:
    needs: linux
    runs-on: ubuntu-latest
    container:
      image: ubuntu:22.04
      options: --init
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: linux
      - name: Self-test the package and the AppImage
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y xvfb xauth ./*.deb
          xvfb-run -s "-screen 0 1400x900x24" conquian --self-test
          chmod +x ./*.AppImage
          xvfb-run -a -s "-screen 0 1400x900x24" ./*.AppImage --self-test

  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install NSIS
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          "${env:ProgramFiles(x86)}\NSIS" | Out-File -Append $env:GITHUB_PATH
      - run: python tools/run.py test
      - run: python tools/run.py build
      - name: Install, self-test and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Conquian Desktop"
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          $test = Start-Process "$folder\conquian.exe" "--self-test --report report.txt" -Wait -PassThru
          Get-Content report.txt
          if ($test.ExitCode) { throw "The self-test failed." }
          & "$folder\conquian-cli.exe" check tests\samples\record-1-konkan.json
          if ($LASTEXITCODE) { throw "The console twin failed." }
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path "$folder\conquian.exe") { throw "The uninstaller left the game." }
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        # The Intel runner ends in August 2027. The repository's variable MAC_RUNNERS replaces this list.
        runner: ${{ fromJSON(vars.MAC_RUNNERS || '["macos-15", "macos-15-intel"]') }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python tools/run.py test
      - run: python tools/run.py build
      - name: Self-test from the disk image
        run: |
          hdiutil attach dist/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Conquian Desktop.app/Contents/MacOS/conquian" --self-test
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  release:
    # One system's failure leaves the others' downloads.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Require the tag to name the version that was built
        run: ls "conquian-desktop-${GITHUB_REF_NAME#v}"-*
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum conquian-desktop* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber conquian-desktop* SHA256SUMS
