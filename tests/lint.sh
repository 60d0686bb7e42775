#!/bin/sh
# Formatting and static checks, with warnings as errors. `npm run lint` puts the tools on PATH.
set -eu
cd "$(dirname "$0")/.."

find c_src tests/native -name '*.[ch]' | xargs clang-format --dry-run --Werror
find c_src tests/native -name '*.c' | xargs -P 2 -I {} clang-tidy --quiet {} -- -std=c11 -Ic_src
node tests/layers.js c_src
biome ci --error-on-warnings
tsc
tsc -p web/tools
