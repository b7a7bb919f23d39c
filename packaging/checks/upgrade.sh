#!/usr/bin/env bash
# Play in a build of the last release, install this version over it, and play on.
# As root, with FOLDER keeping the old build and the screenshots:
#   packaging/checks/upgrade.sh deb FOLDER          dist's .deb, in the Debian 12 of system.sh
#   packaging/checks/upgrade.sh installer FOLDER    what wine.sh has built in the same folder
#   packaging/checks/upgrade.sh zip FOLDER          the same
# Needs what those scripts need.
kind=${1:?Say deb, installer or zip.}
root=$(realpath -m "${2:?Name a folder to work in.}")
# shellcheck source=packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=packaging/checks/wine-common.sh
source packaging/checks/wine-common.sh
last_release=8a7e137
old=$root/old-dist
stored() { "$python" packaging/checks/stored.py "$@"; }

check_out_last_release() {
    rm -rf "$project"
    mkdir "$project"
    git archive "$last_release" | tar --extract --directory "$project"
}

if [[ $kind == deb ]]; then
    minimal_debian bookworm "$root" >/dev/null
    work=$(mktemp -d -p "$root")
    project=$work/project
    chmod 777 "$work"
    start_screen "$work"
    if [[ ! -d $old ]]; then
        check_out_last_release
        PYTHONPATH=$project "$python" "$project/packaging/make.py" --quick --this-system
        mv "$project/dist" "$old"
    fi
    inside "$root" dpkg --purge conquian-desktop
    new=dist
    settings=$work/.config/conquian-desktop
    data=$work/.local/share/conquian-desktop
    install_from() {
        cp "$1"/*.deb "$work/game.deb"
        inside "$root" apt-get install -qqy --no-install-recommends "${work#"$root"}/game.deb" |
            grep conquian-desktop
    }
    game() { as_player "$root" HOME="${work#"$root"}" conquian "$@"; }
else
    start_wine
    if [[ ! -d $old ]]; then
        check_out_last_release
        QUICK=1 build_for_windows "$old"
    fi
    new=$root/dist
    settings=$drive/users/root/AppData/Local/conquian-desktop
    data=$settings
    if [[ $kind == installer ]]; then
        folder="$drive/users/root/AppData/Local/Programs/Conquian Desktop"
        install_from() { cp "$1"/*-setup.exe "$project/setup.exe" && wine setup.exe /S; }
    else
        folder=$drive/games/conquian-desktop
        settings=$folder/your-files
        data=$settings
        install_from() { "$python" -m zipfile --extract "$1"/*-portable.zip "$drive/games"; }
    fi
    game() { wine "${folder#"$root"}/conquian.exe" "$@"; }
fi

open_game() {
    game "$@" &
    playing=$!
}

quit_game() {
    focus 'Conquian Desktop$'
    xdotool key ctrl+q
    wait "$playing"
}

step "The last release: import a deck, change a setting, finish a deal and begin another"
install_from "$old"
stored fill-home "$settings" "$data"
[[ $kind != deb ]] || chown -R nobody "$work"/.{config,local}
stored new-deck "$work/Abuela"
open_game "${work#"$root"}/Abuela"
focus 'Import'
sleep 10 # it reads the pictures
xdotool key Return
await grep -qs own- "$settings/settings.json"
focus 'Conquian Desktop$'
xdotool key F9
play_a_deal "$data/autosave.json"
xdotool sleep 5 key n sleep 5
play_a_move
play_a_move
screenshot "$root/$kind-before.png"
quit_game
stored remember "$work/before.json" "$settings" "$data"

step "This version: finish that deal"
install_from "$new"
open_game
focus 'Conquian Desktop$'
sleep 5
screenshot "$root/$kind-after.png"
stored shows-deck "$root/$kind-after.png"
play_a_deal "$data/autosave.json"
xdotool key ctrl+shift+h
sleep 3
screenshot "$root/$kind-history.png"
quit_game
stored compare "$work/before.json" "$settings" "$data"
grep -q '"assistance"' "$settings/settings.json" || fail "It was still the last release that played."
[[ ! -e $data/errors.log ]] || fail "$(<"$data/errors.log")"
echo "All is well. Look at $root/$kind-*.png."
