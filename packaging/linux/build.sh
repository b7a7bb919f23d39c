#!/usr/bin/env bash
# Build the Linux downloads with conda-forge's Python, which is made for glibc 2.17. A distribution's
# own Python asks for a newer glibc than Qt does, and would shut out systems that Qt allows.
# `python tools/run.py build` runs this where micromamba is installed. The arguments are make.py's.
set -euo pipefail
cd "$(dirname "$0")/../.."
base=$PWD/build/python

if ! cmp -s packaging/constraints.txt "$base/constraints.txt"; then
    rm -rf "$base"
    micromamba create -qy -p "$base" -c conda-forge python=3.11 pip
    "$base/bin/python" -m pip install -q --no-compile --root-user-action=ignore -r packaging/constraints.txt
    cp packaging/constraints.txt "$base/"
fi
exec "$base/bin/python" -Es packaging/make.py "$@"
