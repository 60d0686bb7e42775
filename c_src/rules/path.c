#include "rules/path.h"

#include <string.h>

bool path_resize(Path *path, int length) {
  if (length > path->capacity) {
    int capacity = larger(length + length / 2, 128);
    uint8_t *directions = pool_grow(&path->pool, path->directions, (size_t)capacity);
    if (!directions) return false;
    path->directions = directions;
    path->capacity = capacity;
  }
  path->length = length;
  return true;
}

void path_push(Path *path, int direction) {
  if (path->length > 0 && path->directions[path->length - 1] == opposite(direction)) {
    path->length--;
  } else if (path_resize(path, path->length + 1)) {
    path->directions[path->length - 1] = (uint8_t)direction;
  }
}

void path_reverse(Path *path) {
  for (int first = 0, last = path->length - 1; first <= last; first++, last--) {
    int direction = path->directions[first];
    path->directions[first] = (uint8_t)opposite(path->directions[last]);
    path->directions[last] = (uint8_t)opposite(direction);
  }
}

void path_free(Path *path) {
  pool_clear(&path->pool);
  *path = (Path){0};
}

bool path_solves(Path *path, const Puzzle *puzzle) {
  SwTile tiles[SW_MAX_CELLS];
  memcpy(tiles, puzzle->tiles, sizeof(SwTile) * puzzle->cells);
  int astray = puzzle_astray(puzzle, tiles);
  int index = 0;
  for (int blank = puzzle->blank; astray > 0; index++) {
    if (index == path->length) return false;
    int source = puzzle->grid[blank].source[path->directions[index]];
    if (source == NO_CELL) return false;
    int kind = puzzle_kind(puzzle, tiles[source]);
    astray += (kind == puzzle_kind(puzzle, source)) - (kind == puzzle_kind(puzzle, blank)) +
              puzzle_is_free(puzzle, blank) - puzzle_is_free(puzzle, source);
    tiles[blank] = tiles[source];
    blank = source;
  }
  path->length = index;
  return true;
}

void path_write_moves(const Path *path, const Puzzle *puzzle, int cols, const SwTile *board,
                      SwMove *moves) {
  SwTile tiles[SW_MAX_CELLS];
  memcpy(tiles, board, sizeof(SwTile) * puzzle->cells);
  const int offsets[DIRECTIONS] = {cols, -cols, 1, -1};
  int turned[DIRECTIONS];
  for (int way = 0; way < DIRECTIONS; way++) turned[way] = puzzle_direction_out(puzzle, way);
  int blank = board_blank(board);
  for (int index = 0; index < path->length; index++) {
    int direction = turned[path->directions[index]];
    int source = blank + offsets[direction];
    moves[index] = (SwMove)(tiles[source] * DIRECTIONS + direction);
    tiles[blank] = tiles[source];
    blank = source;
  }
}

int moves_in(const Puzzle *puzzle, const uint8_t *directions, int slides) {
  int moves = slides;
  for (int index = 1; puzzle->pushes && index < slides; index++) {
    moves -= directions[index] == directions[index - 1];
  }
  return moves;
}

bool findings_offer(Findings *findings, Path *path, SwFinder finder) {
  bool whole = !path->pool.failed;
  int length = path->length;
  // A way to one arrangement of the goal may pass through another.
  if (whole && findings->variant && path_solves(path, findings->variant)) {
    length = moves_in(findings->variant, path->directions, path->length);
  }
  if (whole && (!findings->found || length < findings->length)) {
    findings->length = length;
    Path longer = findings->path;
    findings->path = *path;
    *path = longer;
    findings->found = true;
    findings->finder = finder;
  }
  path_free(path);
  return whole;
}
