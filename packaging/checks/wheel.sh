#!/usr/bin/env bash
# Build the wheel, install it in a clean environment, and run its self-test from elsewhere.
# With `git`, install the last commit from its git address instead. With `play` last, also play a
# deal with it. Needs xvfb, xdotool and .venv.
# shellcheck source=packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
work=$(mktemp -d)
start_screen "$work"

if [[ ${1:-} == git ]]; then
    package=git+file://$PWD
else
    .venv/bin/python -m build --outdir "$work" . &>"$work/build.log" || fail "$(<"$work/build.log")"
    package=$(echo "$work"/*.whl)
fi
.venv/bin/python -m venv --without-pip "$work/clean"
.venv/bin/python -m pip --python "$work/clean" install --quiet --no-compile "$package"
cd "$work"
clean/bin/conquian --self-test | tee report.txt
grep -qF "assets in $work/clean/" report.txt || fail "That was not the installed copy."

if [[ $* == *play ]]; then
    step "A deal in the real window"
    CONQUIAN_HOME=$work/home clean/bin/conquian &
    playing=$!
    focus 'Conquian Desktop$'
    xdotool sleep 3 key Escape sleep 2 key Escape sleep 3 # keep the game that is offered, and leave Home
    play_a_deal "$work/home/autosave.json"
    xdotool key ctrl+q
    wait "$playing"
    clean/bin/conquian check "$work/home/autosave.json"
fi
