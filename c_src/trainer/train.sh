#!/bin/sh
# Makes the guide's weights anew. With arguments, it only runs the trainer on those; see main.c.
set -eu
cd "$(dirname "$0")/.."

mkdir -p ../build
# Fused multiplications would round differently from one processor to the next.
clang -std=c11 -O3 -march=native -ffp-contract=off -fno-math-errno -DNDEBUG -I. \
  trainer/*.c improve/guide/*.c improve/beam.c improve/block_beam.c improve/construction.c \
  textbook/heuristic.c rules/*.c base/*.c -lm -o ../build/trainer
[ $# = 0 ] || exec ../build/trainer "$@"

../build/trainer slides 1 18000 2000 >../build/weights_for_slides.c
../build/trainer pushes 1 6000 800 >../build/weights_for_pushes.c
mv ../build/weights_for_*.c improve/guide/
