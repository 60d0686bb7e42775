#include "rules/path.h"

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

bool findings_offer(Findings *findings, Path *path, SwMethod method) {
  bool whole = !path->pool.failed;
  if (whole && (!findings->found || path->length < findings->path.length)) {
    Path longer = findings->path;
    findings->path = *path;
    *path = longer;
    findings->found = true;
    findings->method = method;
  }
  path_free(path);
  return whole;
}
