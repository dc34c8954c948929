# Sourced by the scripts beside it: what they need, and how they get it.

build_packages=(gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev
    libjson-glib-dev libpulse-dev libxml2-utils desktop-file-utils adwaita-icon-theme
    librsvg2-common fonts-cantarell)
test_packages=(xvfb xauth xdotool dbus libglib2.0-bin imagemagick at-spi2-core python3-pyatspi
    bubblewrap chromium pulseaudio pulseaudio-utils appstream locales libjansson-dev)
lint_packages=(clang clang-format clang-tidy libclang-rt-dev git ccache)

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

# Configures a build folder, unless that has been done.
need_build() {
    [ -f "$1/build.ninja" ] || meson setup "$@"
}
