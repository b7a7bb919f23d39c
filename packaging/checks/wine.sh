#!/usr/bin/env bash
# Build the Windows downloads under Wine into FOLDER/dist, then install, use and uninstall them.
# As root: packaging/checks/wine.sh FOLDER. Set QUICK=1 to compress less.
# With `built` after the folder, it checks the last build again.
# With `test [ARGUMENTS]` after the folder, it runs the tests under Wine instead.
# Needs xdotool, chattr, and what wine-common.sh names.
root=$(realpath -m "${1:?Name a folder to work in.}")
# shellcheck source=packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
# shellcheck source=packaging/checks/wine-common.sh
source packaging/checks/wine-common.sh
start_wine

if [[ ${2:-} == test ]]; then
    cp "$root"/usr/share/fonts/truetype/dejavu/* "$drive/windows/Fonts/" # where offscreen Qt looks
    windows_python -m pytest "${@:3}"
    exit
fi

step "Build"
[[ ${2:-} == built ]] || build_for_windows "$root/dist"
cp "$root"/dist/*-setup.exe "$project/setup.exe"

step "Install, twice as an upgrade does"
installed="$drive/users/root/AppData/Local/Programs/Conquian Desktop"
game=${installed#"$root"}/conquian.exe
console=${installed#"$root"}/conquian-cli.exe
menu="$drive/users/root/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Conquian Desktop.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\conquian-desktop'
saved=$drive/users/root/AppData/Local/conquian-desktop/autosave.json
wine setup.exe /S
touch "$installed/_internal/stale.dll"
wine setup.exe /S
[[ ! -e $installed/_internal/stale.dll ]] || fail "An upgrade left an old library."
[[ -e $menu ]] || fail "There is no Start menu entry."
wine reg query "$key"

step "Self-test"
wine "$game" --self-test --report 'C:\report.txt' >/dev/null || fail "$(<"$drive/report.txt")"
cat "$drive/report.txt"

step "The commands, from the console twin"
wine "$console" check 'tests\samples\record-1-*.json' | grep -c '^{"ok": true' | grep -x 2
wine "$console" arena hard easy --deals 2 | grep '^{'
! wine "$console" check LICENSE || fail "A bad record must give a non-zero status."

step "A double click, with the window open"
# Windows looks for a kind of file among the user's classes too, and Wine only among the machine's.
wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
wine "$game" &
playing=$!
focus 'Conquian Desktop$'
opens_in_the_same_window "$saved" "$drive/mano ñ.conquian" wine_alone start 'C:\mano ñ.conquian'
opens_in_the_same_window "$saved" "$drive/old.json" wine_alone "$game" 'C:\old.json'
! wine_alone setup.exe /S || fail "The installer went ahead while the game was open."
screenshot "$root/screenshot.png"
xdotool key ctrl+q
wait "$playing" # and with it every process of the game's

step "Uninstall"
wine "${installed#"$root"}/uninstall.exe" /S
[[ ! -e $installed && ! -e $menu ]] || fail "The uninstaller left something."
! wine reg query "$key" || fail "The game is still in the list of programs."
[[ -s $saved ]] || fail "The saved game is gone."

step "The portable zip, from a folder with an awkward name"
portable="$drive/mis juegos ñ ورق/conquian-desktop"
"$python" -m zipfile --extract "$root"/dist/*-portable.zip "${portable%/*}"
wine "${portable#"$root"}/conquian-cli.exe" --self-test | grep -E '^(FAILED|self-test)'

use_the_zip() { # it must save to the given file
    wine "${portable#"$root"}/conquian.exe" &
    playing=$!
    focus 'Conquian Desktop$'
    opens_in_the_same_window "$1" "$drive/a.conquian" \
        wine_alone "${portable#"$root"}/conquian.exe" 'C:\a.conquian'
    xdotool key ctrl+q
    wait "$playing"
}

step "From a read-only folder, it saves in the user's"
chattr +i "$portable" # since root may write anywhere else
(use_the_zip "$saved") || read_only=failed
chattr -i "$portable"
[[ ! ${read_only:-} ]] || fail "It did not."

step "Otherwise it saves beside itself"
cp "$saved" "$work/earlier.json"
use_the_zip "$portable/your-files/autosave.json"
cmp "$saved" "$work/earlier.json"
echo "All is well. Look at $root/screenshot.png."
