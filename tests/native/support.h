// What the native test programs share. It uses the public header alone.
#ifndef SW_TEST_SUPPORT_H
#define SW_TEST_SUPPORT_H

#include "slidewise.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)

static inline void check(int holds, const char *condition, const char *file, int line) {
  if (holds) return;
  (void)fprintf(stderr, "%s:%d: %s\n", file, line, condition);
  abort();
}

static inline int is_running(int status) { return status == SW_STARTING || status == SW_WORKING; }

static inline void check_stages(SwJob *job, const SwRequest *request) {
  const SwReport *report = sw_report(job);
  int length = 0;
  for (int index = 0; index < report->stages; index++) {
    SwStage stage = sw_stages(job)[index];
    CHECK(stage.length > 0 && stage.tiles[0] > 0 && stage.tiles[0] < request->rows * request->cols);
    length += stage.length;
  }
  CHECK(length == (request->task == SW_METHOD ? report->length : 0));
}

// Replays the job's best solution, if it has one, without the core's rules.
static inline void check_solution(SwJob *job, const SwRequest *request) {
  const SwReport *report = sw_report(job);
  if (report->length < 0) return;
  CHECK(report->lower_bound <= report->length);
  SwMove *moves = calloc((size_t)report->slides + 1, sizeof(SwMove));
  CHECK(moves != NULL);
  sw_moves(job, moves);
  SwTile board[SW_MAX_CELLS];
  size_t bytes = sizeof(SwTile) * request->rows * request->cols;
  memcpy(board, request->board, bytes);
  int blank = 0;
  while (board[blank]) blank++;
  int length = 0;
  for (int index = 0; index < report->slides; index++) {
    int direction = moves[index] % 4;
    length += !(request->metric && index > 0 && moves[index - 1] % 4 == direction);
    int row = blank / request->cols + (direction == SW_UP) - (direction == SW_DOWN);
    int col = blank % request->cols + (direction == SW_LEFT) - (direction == SW_RIGHT);
    CHECK(row >= 0 && row < request->rows && col >= 0 && col < request->cols);
    board[blank] = (SwTile)(moves[index] / 4);
    blank = row * request->cols + col;
    CHECK(board[blank] == moves[index] / 4);
    board[blank] = 0;
  }
  CHECK(length == report->length);
  check_stages(job, request);
  const SwTile *alike = request->alike;
  for (int cell = 0; cell < request->rows * request->cols; cell++) {
    SwTile wanted = request->goal[cell];
    CHECK(board[cell] == wanted || (alike && alike[board[cell]] == alike[wanted]));
  }
  free(moves);
}

// Fills `board` with a scramble of the request's goal.
static inline void deal(const SwRequest *request, unsigned seed, int distance, SwTile *board) {
  SwRequest scramble = *request;
  scramble.task = SW_SCRAMBLE;
  scramble.metric = SW_SINGLE_TILE;
  scramble.alike = NULL;
  scramble.seed_low = seed;
  scramble.distance = distance;
  SwJob *job = sw_begin(&scramble);
  int status = SW_STARTING;
  while (is_running(status)) status = sw_step(job, 100000);
  CHECK(status == SW_DONE);
  CHECK(sw_dealt(job, 0, board) == 0);
  sw_end(job);
}

#endif
