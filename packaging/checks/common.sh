# shellcheck shell=bash
# What the checks share. Each runs from the project's folder, and stops at its first failure.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export DEBIAN_FRONTEND=noninteractive LANG=C.UTF-8
unset PYTHONPATH QT_QPA_PLATFORM WAYLAND_DISPLAY XDG_SESSION_TYPE

step() { printf '\n-- %s\n' "$1"; }

fail() {
    echo "$1" >&2
    exit 1
}

# Start an X server that ends with this script, and remove the given folders then.
start_screen() {
    litter=("$@")
    exec {screen}< <(exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1400x900x24 2>/dev/null)
    screen_pid=$!
    trap 'kill "$screen_pid"; chmod -Rf u+w "${litter[@]}" || true; rm -rf "${litter[@]}"' EXIT
    read -r -u "$screen" number
    export DISPLAY=:$number
}

# A minimal Debian of the given release, in the given folder unless one is there already.
minimal_debian() {
    [[ -e $2/etc/debian_version ]] || debootstrap --variant=minbase "$1" "$2"
    cp /etc/hosts /etc/resolv.conf "$2/etc/"
}

# Run a command in that Debian. Its mounts are private, so they end with it.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec '
        mount -t proc proc "$0/proc"
        mount --rbind /dev "$0/dev"
        exec chroot "$0" "$@"' "$@"
}

# The same as an ordinary user, on this script's screen. Variables may come before the command.
as_player() {
    inside "$1" setpriv --reuid=nobody --regid=nogroup --clear-groups \
        env -i PATH=/usr/bin:/bin DISPLAY="$DISPLAY" LANG="$LANG" "${@:2}"
}

# Wait up to three minutes for a command to succeed.
await() {
    local deadline=$((SECONDS + 180))
    until "$@"; do
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.5
    done
}

# The rest needs xdotool and the project's .venv.
checkout=$PWD
python=$checkout/.venv/bin/python

windows_titled() { xdotool search --onlyvisible --name "$1"; }

# Wait for the window whose title matches, and give it the keyboard.
focus() { xdotool windowfocus --sync "$(await windows_titled "$1" | tail -1)"; }

screenshot() {
    "$python" -c 'import sys; from PySide6.QtGui import QGuiApplication as App
App([]).primaryScreen().grabWindow(0).save(sys.argv[1])' "$1"
}

# Whether the last deal of the given record has ended.
is_over() { "$python" -m conquian_desktop check "$1" | grep -q '"to_move": null'; }

# Turn the stock, and make the move that the hint shows. The keys that don't fit do nothing.
play_a_move() { xdotool key space sleep 0.5 key h sleep 2 key x sleep 0.2 key l sleep 0.2 key f sleep 0.2 key p sleep 1; }

# Play Conquian in the window that has the keyboard, until the given autosave shows the deal's end.
play_a_deal() {
    for _ in {1..60}; do
        play_a_move
        play_a_move
        ! is_over "$1" || return 0
    done
    fail "The deal did not end."
}

# With the game's window open, run a command that should hand it a record, as a double click does.
# The arguments are the autosave, a name for the record, and the command.
opens_in_the_same_window() {
    local before stock
    before=$(windows_titled 'Conquian Desktop$')
    stock=$("$python" "$checkout/packaging/checks/stored.py" new-record "$2")
    "${@:3}"
    await grep -qF "$stock" "$1"
    [[ $(windows_titled 'Conquian Desktop$') == "$before" ]] || fail "Another window has opened."
    echo "$(basename "$2") is on the table of the window that was open."
}
