#include "exact/patterns/groups.h"

// Row by row, for the blank's home in the top left corner. Chosen on seeded random boards.
static const struct {
  uint8_t rows;
  uint8_t cols;
  char tiers[TIERS][17];
} GROUPINGS[] = {
    {4, 4, {"-abbaabbaacbcccc", "-abbaabbaabbaccc", "-abbaabbaabbaabc", "-aaaaaaabbbbbbbb"}},
    {4, 3, {"-aaaaabbbbbb"}},
    {5, 3, {"-aaaaabbbcbbccc", "-aabbbbbbcccccc", "-aaaaaaabbbbbbb", "-aaaaaaaabbbbbb"}},
    {6, 2, {"-aaaaabbbbbb"}},
    {7, 2, {"-abbbbbbcccccc", "-aaaaaaabbbbbb"}},
    {8, 2, {"-aaaaabbbbcccccc", "-aaaaaaabcbbbbbb", "-aaaaaaabbbbbbbb"}},
};

bool groups_choose(const Puzzle *puzzle, int tier, uint8_t *group_of) {
  int size = 0;
  while (GROUPINGS[size].rows != puzzle->rows || GROUPINGS[size].cols != puzzle->cols) size++;
  if (tier >= TIERS || !GROUPINGS[size].tiers[tier][0]) return false;
  const char *letters = GROUPINGS[size].tiers[tier];
  for (int cell = 1; cell < puzzle->cells; cell++) group_of[cell] = (uint8_t)(letters[cell] - 'a');

  // For another home, the blank slides there and the groups give way, as tiles would.
  int blank = 0;
  while (blank != puzzle->home) {
    int next =
        blank + (puzzle->grid[blank].row < puzzle->grid[puzzle->home].row ? puzzle->cols : 1);
    group_of[blank] = group_of[next];
    blank = next;
  }
  group_of[blank] = MAX_GROUPS;
  return true;
}
