# Sourced by the scripts beside it: what they need, and how they get it.
# shellcheck shell=bash disable=SC2034

build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev
    libjson-glib-dev libpulse-dev libxml2-utils desktop-file-utils adwaita-icon-theme
    librsvg2-common fonts-cantarell libjansson-dev libsoup-3.0-dev libsecret-1-dev libqrencode-dev
    libwebsockets-dev libwebsockets-evlib-uv libuv1-dev libsqlite3-dev libjwt-dev libcrypt-dev)
test_packages=(xvfb xauth xdotool dbus libglib2.0-bin imagemagick at-spi2-core python3-pyatspi
    bubblewrap pulseaudio pulseaudio-utils appstream locales git python3-websockets
    gnome-keyring zbar-tools chromium-headless-shell)
fuzz_packages=(clang libclang-rt-dev)
# Earlier versions spend most of their time in GTK's headers.
tidy_packages=(clang-tidy-22)
lint_packages=(git clang-format flake8 mypy shellcheck)

# The series in the runtime that the Flatpak's manifest names. A test of packaging holds them together.
newest_gtk=4.22 newest_adwaita=1.9
newest_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/roundhouse-gtk-$newest_gtk

# The exit status of a check that cannot be made here.
SKIPPED=77

# Installs those of the named Debian packages that are missing. Without apt, it lists them.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If something is missing, install your system's packages for:"
        echo "$*" | fold -s -w 78 | sed 's/^/  /'
        return
    fi

    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing with apt: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Installs what package-lock.json names, for the browser's tests and the linters.
need_node_modules() {
    command -v npm >/dev/null || need_packages npm
    [ ! node_modules/.package-lock.json -nt package-lock.json ] || return 0
    echo "Installing with npm, into node_modules: playwright-core, ESLint and TypeScript"
    npm ci --ignore-scripts --no-audit --no-fund --silent
}

# Puts Caddy on the path. Installing Debian's package would start a web server, so it is only unpacked.
need_caddy() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/roundhouse-caddy
    PATH=$PATH:$folder/usr/bin
    if command -v caddy >/dev/null || ! command -v apt-get >/dev/null; then
        return
    fi
    echo "Unpacking Debian's caddy into $folder"
    mkdir -p "$folder"
    (cd "$folder" && apt-get download -qq caddy && dpkg-deb -x caddy_*.deb . && rm caddy_*.deb)
}

# Installs that GTK in its prefix. Returns $SKIPPED if there is no way to.
need_newest_gtk() {
    [ ! -x "$newest_prefix/bin/pkg-config" ] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Skipped: GTK $newest_gtk comes from conda-forge, which needs micromamba."
        return $SKIPPED
    fi
    echo "Installing GTK $newest_gtk from conda-forge into $newest_prefix"
    micromamba create -y -q -p "$newest_prefix" -c conda-forge "gtk4=$newest_gtk" \
        "libadwaita=$newest_adwaita" json-glib pkg-config glib zlib expat pulseaudio-client
}

# Configures a build folder, unless that has been done.
need_build() {
    [ -f "$1/build.ninja" ] || meson setup "$@"
}

# run_tests BUILD PATIENCE [ARGUMENT…], where PATIENCE multiplies each test's time limit.
run_tests() {
    need_node_modules
    [ -z "${RH_LONG:-}" ] || need_packages firefox-esr
    [ -z "${RH_LONG:-}" ] || set -- "$1" $(($2 * 10)) "${@:3}"
    # Two to a processor, as those with a window mostly wait.
    MESON_TESTTHREADS=$((2 * $(nproc))) \
        meson test -C "$1" --print-errorlogs --timeout-multiplier "$2" "${@:3}"
}

# The version of GNOME's runtime that the Flatpak's manifest names.
runtime_version() {
    sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' flatpak/*.json
}
