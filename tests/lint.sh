#!/bin/sh
# Formatting and static checks, with warnings as errors. `npm run lint` puts the tools on PATH.
set -eu
cd "$(dirname "$0")/.."

clang-format --dry-run --Werror c_src/* tests/native/*.[ch]
clang-tidy --quiet c_src/*.c tests/native/*.c -- -std=c11 -Ic_src
biome ci --error-on-warnings
tsc
tsc -p web/tools
