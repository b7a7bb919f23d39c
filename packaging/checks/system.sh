#!/usr/bin/env bash
# Try dist's three Linux downloads in a minimal system with no Python, made in the new FOLDER.
# As root: packaging/checks/system.sh SYSTEM FOLDER. SYSTEM is a Debian release, such as sid, or
# `oldest`: Debian 11 with the glibc and the C++ library of the floor, from conda-forge.
# Needs debootstrap, xvfb, xdotool and .venv, and micromamba for `oldest`.
system=${1:?Name a system.}
root=$(realpath -m "${2:?Name a folder to work in.}")
# shellcheck source=packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
minimal_debian "${system/oldest/bullseye}" "$root" >/dev/null
work=$(mktemp -d -p "$root")
here=${work#"$root"}
chmod 777 "$work"
start_screen "$work"
cp dist/*.deb "$work/game.deb"
cp dist/*.AppImage "$work/game.AppImage"
tar --extract --file dist/*.tar.xz --directory "$work"

desktop=(dbus libglib2.0-bin shared-mime-info desktop-file-utils fuse3)

player() { as_player "$root" HOME="$here" "$@"; }
satisfy() {
    inside "$root" apt-get satisfy -qqy --no-install-recommends "$@" &>"$work/apt.log" ||
        fail "$(<"$work/apt.log")"
}
field() { dpkg-deb --field "$work/game.deb" "$1"; }

# Puts the floor's libraries in the place of Debian 11's own, which are too old for Qt.
raise_to_the_floor() {
    local libraries=$root/lib/x86_64-linux-gnu glibc=$work/floor/x86_64-conda-linux-gnu/sysroot/lib64
    micromamba create -qy -p "$work/floor" -c conda-forge sysroot_linux-64=2.34 libstdcxx-ng=11
    rm -f "$libraries"/*-2.31.so "$root"/usr/lib/x86_64-linux-gnu/libstdc++.so*
    cp -L --remove-destination "$glibc"/{ld-linux,lib{c,m,dl,rt,util,pthread,resolv,nss_*}.so.}* \
        "$work/floor/lib/libstdc++.so.6" "$libraries/"
    ln -sf /lib/x86_64-linux-gnu/ld-linux-x86-64.so.2 "$root/lib64/"
}

step "The .deb, with only what it depends on"
if [[ $system == oldest ]]; then
    # Debian 11 must be able to satisfy the rest, and so can Ubuntu 22.04, which is newer throughout.
    satisfy "$(field Depends | sed -E 's/ \(>= (2\.34|11)\)//g')" "$(field Recommends)" "${desktop[@]}"
    raise_to_the_floor
    inside "$root" dpkg --install --ignore-depends=libc6,libstdc++6 "$here/game.deb" >/dev/null
else
    inside "$root" apt-get install -qqy --no-install-recommends "$here/game.deb" >/dev/null
fi
! compgen -G "$root/usr/bin/python*" || fail "It has brought Python along."
grep PRETTY_NAME "$root/usr/lib/os-release"
inside "$root" getconf GNU_LIBC_VERSION
player conquian --self-test | tail -1

step "A double click, with the window open"
[[ $system == oldest ]] || satisfy "$(field Recommends)" "${desktop[@]}"
saved=$work/.local/share/conquian-desktop/autosave.json
player conquian &
playing=$!
focus 'Conquian Desktop$'
opens_in_the_same_window "$saved" "$work/mano ñ.conquian" \
    player timeout 100 dbus-run-session gio open "$here/mano ñ.conquian"
opens_in_the_same_window "$saved" "$work/old.json" player conquian "$here/old.json"
xdotool key ctrl+q
wait "$playing"

step "Removed"
inside "$root" dpkg --purge conquian-desktop
[[ ! -e $root/usr/lib/conquian-desktop ]] || fail "Something was left behind."

step "The archive, with the sound libraries"
player "$here/conquian-desktop/conquian" --self-test | grep -E "sounds: .*audio device|^self-test"

step "No library asks for a function that this system lacks"
# As `ldd -r`, which Debian 11's can't do with the newer loader.
player find "$here/conquian-desktop" -type f -name '*.so*' ! -name libqgtk3.so -exec \
    env LD_LIBRARY_PATH="$here/conquian-desktop/_internal" LD_TRACE_LOADED_OBJECTS=1 LD_WARN=1 \
    LD_BIND_NOW=1 /lib64/ld-linux-x86-64.so.2 {} ';' &>"$work/ldd.txt"
grep -q 'symbol: Py' "$work/ldd.txt" || fail "The loader did not look: $(<"$work/ldd.txt")"
# Python's are found once it runs. Debian 11's Wayland is older than the 1.20 that Qt needs.
[[ $system == oldest ]] && excused='_?Py|wl_' || excused='_?Py'
! grep -E 'not found|undefined symbol' "$work/ldd.txt" | grep -vE "symbol: ($excused)" ||
    fail "One does."

step "The AppImage, mounted"
ln -sf ../proc/self/mounts "$root/etc/mtab" # fusermount3 reads it
# shellcheck disable=SC2016
with_fuse() { # a /dev of its own, in which every user may use FUSE, as on a desktop
    inside "$root" sh -ec 'mount -t tmpfs tmpfs /dev
        mkdir -m 1777 /dev/shm
        mknod -m 666 /dev/null c 1 3
        mknod -m 666 /dev/urandom c 1 9
        mknod -m 666 /dev/fuse c 10 229
        exec setpriv --reuid=nobody --regid=nogroup --clear-groups env -i "$@"' sh \
        PATH=/usr/bin:/bin DISPLAY="$DISPLAY" LANG="$LANG" TMPDIR="$here" "$@"
}
with_fuse "$here/game.AppImage" --self-test 2>&1 | tee "$work/report.txt" | tail -1
! grep FUSE "$work/report.txt" || fail "It was not mounted."
is_cleared_up() { ! compgen -G "$work/.mount_*" >/dev/null; }
await is_cleared_up
echo "All is well."
