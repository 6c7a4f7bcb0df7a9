# shellcheck shell=bash
# What the scripts share: the package lists, installing them, and building.
# Progress goes to stderr, so that a command's own output can be piped.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # The scripts that source this file use the lists.
{
  build_packages=(
    g++ cmake ninja-build pkg-config
    libcairo2-dev libpango1.0-dev libfontconfig-dev libharfbuzz-dev librsvg2-dev libqpdf-dev libicu-dev
    libyaml-cpp-dev libcsv-dev libmd4c-dev libpugixml-dev libcli11-dev libfmt-dev nlohmann-json3-dev
    libxml2-dev libzip-dev libpng-dev libjpeg-dev libwebp-dev liblcms2-dev libexif-dev libdeflate-dev zlib1g-dev
    libcpp-httplib-dev liblua5.4-dev libmimalloc-dev libpolyclipping-dev libhyphen-dev
    hyphen-en-us hyphen-fr hyphen-de
    fontconfig fonts-league-spartan fonts-sil-charis fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
  )
  test_packages=(
    libgtest-dev libgmock-dev libpoppler-cpp-dev libturbojpeg0-dev libjpeg-turbo-progs poppler-utils
    gettext translate-toolkit zsh fish
    chromium chromium-driver python3-selenium python3-jsonschema python3-yaml python3-pil
  )
  clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
  lint_packages=(clang-format-19 clang-22 clang-tidy-22 shellcheck flake8 lua-check node-typescript)
}

bundled_kits=()
for manifest in "$root"/data/*/kit.yaml; do
  bundled_kits+=("$(basename "$(dirname "$manifest")")")
done

# Installs those of the named Debian packages that are missing.
install_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    [[ -f $root/build/build.ninja ]] ||
      echo "This is not Debian. The build needs your system's equivalents of: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local as_root=()
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2
}

configure() {
  cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release --log-level=WARNING "$@" >&2
}

# Builds a target, and says nothing if it is up to date.
build() {
  cmake --build "$root/build" --target "$1" --parallel "$(nproc)" |
    sed --unbuffered -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d' >&2
}

# Builds everything again in its own folder, with Clang's sanitizers and its fuzzer, and names the known leaks to them.
instrumented=$root/build/instrumented
build_instrumented() {
  export LSAN_OPTIONS=suppressions=$root/tests/fuzz/leaks.txt:print_suppressions=0
  cmake -S "$root" -B "$instrumented" -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DHUSTINGS_TESTS=ON \
    -DHUSTINGS_SANITIZE=ON --log-level=WARNING >&2
  cmake --build "$instrumented" --parallel "$(nproc)" >&2
}
