# shellcheck shell=bash
# Wine 10 and Python for Windows, in a Debian 13 that the folder $root keeps for the next run.
# Needs root, debootstrap, micromamba, binutils-mingw-w64-x86-64, nsis, xvfb, and the project's .venv.
: "${root:?}" "${python:?}"

# Runs in $project. It does not wait for what the program starts; `wine` does.
wine_alone() {
    inside "$root" env -i -C "${project#"$root"}" HOME=/root PATH=/usr/bin LANG="$LANG" \
        DISPLAY="$DISPLAY" WINEPREFIX="${work#"$root"}/prefix" WINEDEBUG=-all \
        WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe=d;ucrtbase=n,b' "${wine_variables[@]}" \
        sh -c "wine \"\$@\"; status=\$?; ${afterwards:-}
            exit \$status" sh "$@" </dev/null
}
wine_variables=()

wine() { afterwards='wineserver --wait' wine_alone "$@" 2>&1 | sed -u '/^ALSA lib/d'; }

windows_python() {
    local wine_variables=('WINEPATH=Z:\python;Z:\python\Library\bin' "PYTHONPATH=Z:${project#"$root"}")
    wine /python/python.exe "$@"
}

# Qt calls the ICU that is part of Windows, and Wine has none. This passes the calls to conda-forge's.
make_icu() {
    local real version
    CONDA_OVERRIDE_WIN=10 micromamba create -qy -p "$root/icu" --platform win-64 -c conda-forge icu
    mkdir -p "$root/system32"
    cp "$root"/icu/Library/bin/icu{uc,dt}[0-9]*.dll "$root/system32/"
    real=$(basename "$root"/system32/icuuc[0-9]*.dll .dll)
    version=${real#icuuc}
    {
        echo EXPORTS
        x86_64-w64-mingw32-objdump -p "$root/python/Lib/site-packages/PySide6/Qt6Core.dll" |
            grep -oiE '\bucnv_\w+' | sed "s/.*/& = $real.&_$version/"
    } >"$root/icu/icuuc.def"
    x86_64-w64-mingw32-ld --shared --entry 0 "$root/icu/icuuc.def" -o "$root/system32/icuuc.dll"
}

# Makes $work, with a new Windows in $drive, and the files of the checkout in $project.
start_wine() {
    step "Wine 10 and Python for Windows"
    minimal_debian trixie "$root"
    [[ -d $root/usr/lib/wine ]] ||
        inside "$root" apt-get install -y --no-install-recommends wine wine64 fonts-dejavu-core \
            libxcomposite1 libxcursor1 libxfixes3 libxi6 libxinerama1 libxrandr2 libxrender1
    if ! cmp -s packaging/constraints.txt "$root/python/constraints.txt"; then
        rm -rf "${root:?}"/{python,icu,system32}
        CONDA_OVERRIDE_WIN=10 micromamba create -qy -p "$root/python" --platform win-64 \
            -c conda-forge python=3.11
        rm -rf "${root:?}/python/lib" # Windows would take it for Lib
        "$python" -m pip install -q --target "$root/python/Lib/site-packages" --platform win_amd64 \
            --python-version 3.11 --only-binary=:all: --no-compile -r packaging/constraints.txt \
            pytest pytest-qt hypothesis colorama
        make_icu
        cp "$root/python/ucrtbase.dll" "$root/system32/" # NumPy aborts with Wine's own
        cp packaging/constraints.txt "$root/python/"
    fi
    work=$(mktemp -d -p "$root")
    project=$work/project
    drive=$work/prefix/drive_c
    start_screen "$work"
    mkdir "$project"
    git ls-files -z | xargs -0 cp --parents --target-directory "$project"
    wine wineboot --init >/dev/null
    cp "$root"/system32/* "$drive/windows/system32/"
    # Given a colour profile, Qt calls a function that Wine lacks, and then finds no screen.
    rm "$drive"/windows/system32/spool/drivers/color/*
}

# From $project, into the given folder. NSIS runs outside Wine, and makes the same installer there.
build_for_windows() {
    windows_python packaging/make.py --bundle-only
    PYTHONPATH=$project:$project/packaging "$python" -Pc \
        "from downloads import windows; windows.package(quick=bool('${QUICK:-}'))"
    rm -rf "$1"
    mv "$project/dist" "$1"
    ls -l "$1"
}
