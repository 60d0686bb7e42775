#!/bin/sh
# Compiles the C core to web/engine/core.wasm, then bundles dist/.
set -eu
cd "$(dirname "$0")"
export LC_ALL=C # the order of the files is part of the output

emcc=${EMCC:-emcc}
if ! command -v "$emcc" >/dev/null; then
  echo "build.sh: $emcc was not found. Install Emscripten (sudo apt-get install emscripten), or set EMCC." >&2
  exit 1
fi

objects=build/wasm
rm -rf "$objects"
mkdir -p "$objects"
for source in $(find c_src -name '*.c' | sort); do
  name=$(echo "${source#c_src/}" | tr / -)
  case $name in
  # The inner loops are compiled for speed, the rest for size.
  *beam.c | rules-board.c | *-visited.c | *-heap.c | *-distance_table.c) level=-O3 ;;
  *-idastar.c | *-heuristic.c | *-builder.c | *-estimator.c | *-search.c) level=-O3 ;;
  *-colour_table.c | *-push_search.c | *-flow.c) level=-O2 ;;
  *) level=-Os ;;
  esac
  # The loops that gain from SIMD are written for it. Vectorising the rest only adds 3 KB gzipped.
  "$emcc" -std=c11 -Ic_src -DNDEBUG $level -mbulk-memory -msimd128 -fno-vectorize -fno-slp-vectorize \
    -Wall -Wextra -Werror -c "$source" -o "$objects/$name.o"
done

# Linking at -O2 or above runs Binaryen. Set EMCC_LINK_LEVEL=-O1 where that is too old.
"$emcc" "${EMCC_LINK_LEVEL:--O3}" "$objects"/*.o -o "$objects/core.wasm" --no-entry \
  -sSTANDALONE_WASM -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_malloc,_free \
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1mb -sMAXIMUM_MEMORY=2gb -sTOTAL_STACK=256kb
cat "$objects/core.wasm" >web/engine/core.wasm

node web/tools/bundle.js
