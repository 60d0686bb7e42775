#!/bin/sh
# Compiles the C to core.wasm and small.wasm in web/engine/, then bundles dist/.
set -eu
cd "$(dirname "$0")"
export LC_ALL=C # the order of the files is part of the output

emcc=${EMCC:-emcc}
if ! command -v "$emcc" >/dev/null; then
  echo "build.sh: $emcc was not found. Install Emscripten (sudo apt-get install emscripten), or set EMCC." >&2
  exit 1
fi

# The inner loops are compiled for speed, and the rest for size. Only one file gains from unrolling.
level_of() {
  case $1 in
  */block_beam.c) echo -O2 ;;
  */beam.c | */guide.c | */rules/board.c | */visited.c | */heap.c | */idastar.c | */heuristic.c | \
    */distance_table.c | */builder.c | */estimator.c | */search.c | \
    */colour_table.c | */tile_table.c | */tile_bound.c | */push_search.c | */flow.c | */way.c) echo -O2 -fno-unroll-loops ;;
  *) echo -Oz ;;
  esac
}

# build NAME SOURCES COMPILER_FLAGS EXPORTS
build() {
  objects=build/wasm/$1
  rm -rf "$objects"
  mkdir -p "$objects"
  # The loops that gain from SIMD are written for it. Vectorising the rest only adds 3 KB gzipped.
  for source in $(cd c_src && find $2 -name '*.c' | sort); do
    echo "$(level_of "c_src/$source") -fno-vectorize -fno-slp-vectorize" \
      "-c c_src/$source -o $objects/$(echo "$source" | tr / -).o"
  done | xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 "$emcc" -std=c11 -Ic_src -DNDEBUG $3 \
    -mbulk-memory -Wall -Wextra -Werror
  # Linking at -O2 or above runs Binaryen. Set EMCC_LINK_LEVEL=-O1 where that is too old.
  "$emcc" "${EMCC_LINK_LEVEL:--O3}" "$objects"/*.o -o "$objects.wasm" --no-entry \
    -sSTANDALONE_WASM -sMALLOC=none -sEXPORTED_FUNCTIONS="$4" \
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1mb -sMAXIMUM_MEMORY=2gb -sTOTAL_STACK=256kb
  cat "$objects.wasm" >"web/engine/$1.wasm"
}

build core 'base rules textbook exact improve auto api' '-msimd128 -msign-ext -mnontrapping-fptoint' \
  _malloc,_free
build small 'base rules exact/distance_table.c api/board.c small' -DSW_SMALL \
  _malloc,_sw_goal,_sw_solvable,_sw_solve_small

node web/tools/bundle.js
