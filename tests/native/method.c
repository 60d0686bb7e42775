// Seeded small boards with every sort of alike tiles, where a method's rare cases are. After its
// first move it must go on just as it would have, so hints never lead in a circle.
#include "base/random.h"
#include "support.h"

enum { MAX_CELLS = 16, MAX_MOVES = 400, MAX_STAGES = 60, BOARDS = 20000 };

typedef struct {
  int length;
  int count;
  SwMove moves[MAX_MOVES];
  SwStage stages[MAX_STAGES];
} Answer;

static uint64_t chance = 1;

static int below(int count) { return random_below(&chance, count); }

static void shuffle(SwTile *tiles, int cells) {
  for (int cell = 0; cell < cells; cell++) {
    int other = below(cell + 1);
    tiles[cell] = tiles[other];
    tiles[other] = (SwTile)cell;
  }
}

static Answer ask(const SwRequest *request) {
  SwJob *job = sw_begin(request);
  CHECK(sw_step(job, 100000) == SW_DONE);
  check_solution(job, request);
  Answer answer = {.length = sw_report(job)->length, .count = sw_report(job)->stages};
  CHECK(answer.length <= MAX_MOVES && answer.count <= MAX_STAGES);
  sw_moves(job, answer.moves);
  for (int index = 0; index < answer.count; index++) answer.stages[index] = sw_stages(job)[index];
  sw_end(job);
  return answer;
}

static void check_afresh(const SwRequest *request, SwTile *board) {
  Answer first = ask(request);
  if (first.length <= 0) return;
  int moved = first.moves[0] / 4;
  for (int cell = 0; cell < request->rows * request->cols; cell++) {
    if (board[cell] == 0 || board[cell] == moved) board[cell] = (SwTile)(moved - board[cell]);
  }
  Answer next = ask(request);
  int ended = --first.stages[0].length == 0;
  CHECK(next.length == first.length - 1 && next.count == first.count - ended);
  CHECK(memcmp(next.moves, first.moves + 1, sizeof(SwMove) * next.length) == 0);
  CHECK(memcmp(next.stages, first.stages + ended, sizeof(SwStage) * next.count) == 0);
}

int main(void) {
  for (int count = 0; count < BOARDS; count++) {
    SwTile board[MAX_CELLS] = {0};
    SwTile goal[MAX_CELLS] = {0};
    SwTile alike[MAX_CELLS];
    SwRequest request = {.task = SW_METHOD, .board = board, .goal = goal, .alike = alike};
    request.rows = 2 + below(3);
    request.cols = 2 + below(3);
    request.method = below(2);
    int cells = request.rows * request.cols;
    shuffle(board, cells);
    shuffle(goal, cells);
    for (int tile = 0; tile < cells; tile++) alike[tile] = (SwTile)tile;
    for (int joins = 1 + below(count % 2 ? 3 : 2 * cells); joins > 0; joins--) {
      int kind = alike[below(cells)];
      alike[1 + below(cells - 1)] = (SwTile)kind;
    }
    check_afresh(&request, board);
  }
  sw_release();
  CHECK(sw_memory_used() == 0);
  return 0;
}
