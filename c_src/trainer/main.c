// trainer slides|pushes SEED BOARDS LAST_WIDTH
//
// Learns the guide's weights from so many boards, and prints them as a C file.
#include "textbook/heuristic.h"
#include "trainer/deal.h"
#include "trainer/learner.h"
#include "trainer/lesson.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Narrow beams teach more in a second, and wide ones teach what the solver's wide beams need. Above
// so many cells the width falls, or the large boards would take all the time.
enum { FIRST_WIDTH = 100, FULL_WIDTH_CELLS = 64, MIN_WIDTH = 32 };

enum { REPORTS = 10 };

// The rate of learning rises over so many boards, and falls evenly to 0 over all of them.
enum { WARMING_BOARDS = 50 };

static void train(Learner *learner, bool pushes, uint64_t random, int boards, int last_width) {
  learner_init(learner, &random);
  double ratios = 0;
  for (int board = 1; board <= boards; board++) {
    float done = (float)board / (float)boards;
    Pool pool = {0};
    Puzzle puzzle = deal_puzzle(pushes, &random, &pool);
    int width = FIRST_WIDTH + (int)((float)(last_width - FIRST_WIDTH) * done * done * done);
    width = larger(MIN_WIDTH, width * FULL_WIDTH_CELLS / larger(puzzle.cells, FULL_WIDTH_CELLS));
    Slopes slopes = {0};
    int moves = lesson_learn(&puzzle, &learner->rounded, width, &random, &slopes);
    float rate = (1 - done) * fminf(1, (float)board / WARMING_BOARDS);
    learner_update(learner, &slopes, 1 / sqrtf((float)moves + 1), rate);
    ratios += (double)moves / larger(1, heuristic_estimate(SW_MANHATTAN, &puzzle, puzzle.tiles));
    pool_clear(&pool);
    if (board % (boards / REPORTS)) continue;
    (void)fprintf(stderr, "%d boards: %.3f times the Manhattan distance\n", board,
                  ratios * REPORTS / boards);
    ratios = 0;
  }
}

// How many arrays, one within another, begin at this index. `sizes` has the innermost first.
static int arrays_at(const int *sizes, int index) {
  int arrays = 0;
  for (; *sizes && index % *sizes == 0; arrays++) index /= *sizes++;
  return arrays;
}

// In nested braces. `sizes` ends with 0. Returns the numbers that are left.
static const int *print_array(const int *sizes, const int *numbers) {
  int count = 1;
  for (const int *size = sizes; *size; size++) count *= *size;
  for (int index = 0; index < count; index++) {
    int opened = arrays_at(sizes, index);
    if (index) printf(opened ? ",\n" : ",");
    printf("%.*s%d%.*s", opened, "{{{{", numbers[index], arrays_at(sizes, index + 1), "}}}}");
  }
  return numbers + count;
}

static void print_weights(const Weights *weights, bool pushes) {
  int numbers[sizeof(Slopes) / sizeof(float)];
  int count = 0;
  for (; count < (int)offsetof(Weights, charges); count++) {
    numbers[count] = (int)((const int8_t *)weights)[count];
  }
  for (int index = 0; index < CHARGES * SHAPE_FEATURES; index++) {
    numbers[count++] = weights->charges[index / SHAPE_FEATURES][index % SHAPE_FEATURES];
  }
  printf("// Written by `npm run train:guide`.\n#include \"improve/guide/weights.h\"\n\n");
  printf("// clang-format off\nconst Weights WEIGHTS_FOR_%s = {\n", pushes ? "PUSHES" : "SLIDES");
  const int *left = print_array((int[]){CODES, CORNERS, FILTERS, VIEWS, 0}, numbers);
  printf(",\n\n");
  left = print_array((int[]){SUMS, PLACE_FEATURES, VIEWS, 0}, left);
  printf(",\n\n");
  print_array((int[]){SHAPE_FEATURES, CHARGES, 0}, left);
  printf("\n};\n");
}

int main(int count, char **arguments) {
  bool pushes = count == 5 && strcmp(arguments[1], "pushes") == 0;
  bool slides = count == 5 && strcmp(arguments[1], "slides") == 0;
  int boards = pushes || slides ? (int)strtol(arguments[3], NULL, 10) : 0;
  if (boards < REPORTS) {
    (void)fprintf(stderr, "Usage: trainer slides|pushes SEED BOARDS LAST_WIDTH\n");
    return 1;
  }
  static Learner learner;
  train(&learner, pushes, strtoull(arguments[2], NULL, 10), boards,
        (int)strtol(arguments[4], NULL, 10));
  print_weights(&learner.rounded, pushes);
  return 0;
}
