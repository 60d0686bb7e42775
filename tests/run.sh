#!/bin/sh
# Gets what is missing, builds, and runs the tests in the folders named: sh tests/run.sh unit browser
# With SKIP_BUILD=1 it tests dist/ as it is.
set -eu
cd "$(dirname "$0")/.."

has() {
  for program in "$@"; do command -v "$program" >/dev/null && return; done
  return 1
}

missing=
has "${EMCC:-emcc}" || missing="$missing emscripten"
has "${CHROMIUM:-chromium}" chromium-browser google-chrome || missing="$missing chromium"
has "${CC:-cc}" || missing="$missing gcc"
if [ -n "$missing" ]; then
  install="apt-get update && apt-get install -y$missing"
  # Chromium's headless shell is quicker, but not every system has the package.
  case $missing in *chromium*) install="$install \$(apt-cache pkgnames chromium-headless-shell)" ;; esac
  if has apt-get && [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive sh -c "$install"
  elif has apt-get && sudo -n true 2>/dev/null; then
    sudo DEBIAN_FRONTEND=noninteractive sh -c "$install"
  else
    echo "The tests need:$missing. On Debian or Ubuntu, run:" >&2
    echo "  sudo apt-get update && sudo apt-get install -y$missing" >&2
    echo "Elsewhere, put them on PATH, or name them in EMCC, CHROMIUM and CC." >&2
    exit 1
  fi
fi

npm ls >/dev/null 2>&1 || npm ci --include=dev --ignore-scripts --no-audit --no-fund
[ -n "${SKIP_BUILD:-}" ] || ./build.sh

files=
for folder in "$@"; do files="$files tests/$folder/*.test.js"; done
# shellcheck disable=SC2086 # the patterns are meant to expand
exec node --test --test-reporter=spec --test-concurrency="${TEST_CONCURRENCY:-2}" --test-timeout=900000 $files
