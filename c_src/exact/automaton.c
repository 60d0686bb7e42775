// Strings are tried in order of length, then alphabet, on a board without edges. Those that are
// kept form a trie; the rest become the patterns of an Aho-Corasick matcher.
#include "exact/automaton.h"

#include "base/random.h"

enum { LONGEST = 10, BUCKETS = 1 << 16 };
enum { MAX_STRINGS = 114701, MAX_STATES = 1291 }; // what LONGEST leads to
enum { SIDE = 2 * LONGEST + 1, CENTRE = LONGEST * SIDE + LONGEST };
enum { ROOT = 0, ABSENT = 0, REDUNDANT = -1 };
enum { STRINGS_A_STEP = 256, WORK_A_STRING = 50 };

typedef struct MoveString {
  uint64_t hash; // of the board that it leaves
  int32_t child[DIRECTIONS];
  int32_t parent;
  int32_t suffix; // the string without its first move
  int32_t next_in_bucket;
  int16_t blank;
  int8_t reach[DIRECTIONS]; // how far the blank strayed from its start, each way
  uint8_t length;
  uint16_t state; // nonzero if a redundant string starts with this one
} MoveString;

bool automaton_is_ready(void) { return cache_is_ready(AUTOMATON_TABLE); }

Automaton *automaton_hold(Budget *budget) {
  size_t state_bytes = sizeof(Transitions) * MAX_STATES;
  size_t string_bytes = sizeof(MoveString) * MAX_STRINGS;
  size_t bucket_bytes = sizeof(int32_t) * BUCKETS;
  Automaton *automaton = cache_hold(budget, AUTOMATON_TABLE, sizeof *automaton,
                                    state_bytes + string_bytes + bucket_bytes);
  if (!automaton || automaton->string_count) return automaton;

  automaton->states = pool_take(&automaton->table.pool, state_bytes);
  automaton->strings = pool_take(&automaton->table.scratch, string_bytes);
  automaton->buckets = pool_zeroed(&automaton->table.scratch, bucket_bytes);
  if (!cache_keep_if_whole(budget, automaton)) return NULL;
  automaton->strings[automaton->string_count++] = (MoveString){.blank = CENTRE};
  return automaton;
}

// The tile at `cell` after the string, named by the cell that it started on.
static int tile_at(const MoveString *strings, int index, int cell) {
  for (; index != ROOT; index = strings[index].parent) {
    if (cell == strings[strings[index].parent].blank) cell = strings[index].blank;
  }
  return cell;
}

static MoveString extend(const MoveString *strings, int index, int direction) {
  const MoveString *string = &strings[index];
  int source = board_source(SIDE, SIDE, string->blank, direction);
  MoveString longer = {
      .hash = string->hash ^ slide_hash(tile_at(strings, index, source), source, string->blank),
      .parent = index,
      .suffix = index == ROOT ? ROOT : strings[string->suffix].child[direction],
      .blank = (int16_t)source,
      .length = (uint8_t)(string->length + 1),
  };
  int down = source / SIDE - LONGEST;
  int right = source % SIDE - LONGEST;
  int offsets[DIRECTIONS] = {down, -down, right, -right};
  for (int way = 0; way < DIRECTIONS; way++) {
    longer.reach[way] = (int8_t)larger(string->reach[way], offsets[way]);
  }
  return longer;
}

// The equivalent must stay within this string's box, or a real board's edge might forbid it.
static bool has_equivalent(const Automaton *automaton, const MoveString *string) {
  if (string->hash == automaton->strings[ROOT].hash) return true;
  int index = automaton->buckets[string->hash % BUCKETS];
  for (; index != ABSENT; index = automaton->strings[index].next_in_bucket) {
    const MoveString *other = &automaton->strings[index];
    bool fits = other->hash == string->hash;
    for (int way = 0; way < DIRECTIONS; way++) fits &= other->reach[way] <= string->reach[way];
    if (fits) return true;
  }
  return false;
}

static void try_move(Automaton *automaton, int index, int direction) {
  MoveString *strings = automaton->strings;
  if (index != ROOT && strings[strings[index].suffix].child[direction] <= ABSENT) return;
  MoveString longer = extend(strings, index, direction);
  if (has_equivalent(automaton, &longer)) {
    strings[index].child[direction] = REDUNDANT;
    for (int prefix = index; prefix != ROOT; prefix = strings[prefix].parent) {
      strings[prefix].state = 1;
    }
    return;
  }
  int32_t *bucket = &automaton->buckets[longer.hash % BUCKETS];
  longer.next_in_bucket = *bucket;
  *bucket = strings[index].child[direction] = automaton->string_count;
  strings[automaton->string_count++] = longer;
}

static uint16_t transition(const MoveString *strings, int index, int direction) {
  for (;; index = strings[index].suffix) {
    int child = strings[index].child[direction];
    if (child == REDUNDANT) return PRUNED;
    if (child != ABSENT && strings[child].state) return strings[child].state;
    if (index == ROOT) return 0;
  }
}

static void write_transitions(Automaton *automaton) {
  MoveString *strings = automaton->strings;
  uint16_t states = 1;
  for (int index = 0; index < automaton->extended; index++) {
    if (strings[index].state) strings[index].state = states++;
  }
  for (int index = 0; index < automaton->extended; index++) {
    if (index != ROOT && !strings[index].state) continue;
    Transitions *state = &automaton->states[strings[index].state];
    state->open = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      state->next[direction] = transition(strings, index, direction);
      state->open |= (state->next[direction] != PRUNED) << direction;
    }
  }
}

int automaton_build(Automaton *automaton) {
  for (int count = 0; count < STRINGS_A_STEP; count++, automaton->extended++) {
    if (automaton->strings[automaton->extended].length == LONGEST) {
      write_transitions(automaton);
      table_finish(&automaton->table);
      break;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      try_move(automaton, automaton->extended, direction);
    }
  }
  return STRINGS_A_STEP * WORK_A_STRING;
}
