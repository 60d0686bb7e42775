#include "exact/patterns/groupings.h"

#include <assert.h>

// The tiers of each size, lowest first. A grouping is a letter for each cell's group, row by row,
// for the blank's home in the top left corner. Spaces part the groupings of one tier.
static const struct {
  uint8_t rows;
  uint8_t cols;
  const char *groupings;
} TIERS[] = {
    {4, 3, "-aaaaabbbbbb"},
    {6, 2, "-aaaaabbbbbb"},
    {7, 2, "-abbbbbbcccccc"},
    {7, 2, "-aaaaaaabbbbbb"},
    {5, 3, "-aaaaabbbcbbccc"},
    {5, 3, "-aabbbbbbcccccc"},
    {5, 3, "-aaaaaaabbbbbbb"},
    {5, 3, "-aaaaaaaabbbbbb"},
    {4, 4, "-abbaabbaacbcccc"},
    {4, 4, "-abbaabbaabbaccc"},
    {4, 4, "-abbaabbaabbaabc"},
    {4, 4, "-aaaaaaabbbbbbbc -aaaaaababbbcbbb"},
    {4, 4, "-aaaaaaabbbbbbbb -aaaaaababbbcbbb"},
    {8, 2, "-aaaaabbbbcccccc"},
    {8, 2, "-aaaaaaabcbbbbbb"},
    {8, 2, "-aaaaaaabbbbbbbb"},
    {6, 3, "-aaaaabbbcbbccdddd"},
    {6, 3, "-aaaaabbbbbbcccccc -aabbbbbbccccccddd"},
    {9, 2, "-aaaaabbbbccccdddd"},
    {9, 2, "-aaaaabbbbbbcccccc"},
    {9, 2, "-aaaaabbbbbbcccccc -aaabbbbbbccccccdd -abbbbbbccccccdddd"},
    {5, 4, "-aaabbaabbbdccddcccd"},
    {5, 4, "-adaaaaabbccbbccbbcc"},
    {5, 4, "-adaaaaabbccbbccbbcc -aabaabbaadbccccccbb"},
    {10, 2, "-aaaaabbbbcccccddddd"},
    {10, 2, "-abbbbbbccccccdddddd -aaaaabbbbbbccccccdd -aaabbbbbbccccccdddd"},
    {7, 3, "-aaaaabbbcbbcccdcdddd"},
    {7, 3, "-aaaaabbbccccccdddddd"},
    {7, 3, "-aaaaabbbccccccdddddd -aaaaabbbbbbccccccddd -aabbbbbbccccccdddddd"},
    {11, 2, "-aaabbbbbbccccccdddddd"},
    {11, 2, "-aaabbbbbbccccccdddddd -aaaaabbbbbbccccccdddd"},
    {6, 4, "-abbaabbaabbccddccddccdd"},
    {8, 3, "-aaaaabbbbbbccccccdddddd"},
    {12, 2, "-aaaaabbbbbbccccccdddddd"},
    {5, 5, "-aabbaaabbccabbccdddccddd"},
};

static const char *tier_text(const Puzzle *puzzle, int tier) {
  for (size_t index = 0; index < sizeof TIERS / sizeof TIERS[0]; index++) {
    bool fits = TIERS[index].rows == puzzle->rows && TIERS[index].cols == puzzle->cols;
    if (fits && tier-- == 0) return TIERS[index].groupings;
  }
  return NULL;
}

// For another home, the blank slides there and the groups give way, as tiles would.
static Grouping read_grouping(const Puzzle *puzzle, const char *letters, bool transpose) {
  Cell home = puzzle->grid[puzzle->home];
  Grouping grouping = {0};
  for (int cell = 1; cell < puzzle->cells; cell++) {
    int row = puzzle->grid[cell].row;
    int col = puzzle->grid[cell].col;
    if (col == 0 && row <= home.row) {
      row--;
    } else if (row == home.row && col <= home.col) {
      col--;
    }
    assert(letters[cell] >= 'a' && letters[cell] < 'a' + MAX_GROUPS);
    int target = transpose ? col * puzzle->cols + row : row * puzzle->cols + col;
    grouping.groups[letters[cell] - 'a'] |= 1U << target;
  }
  return grouping;
}

int groupings_of(const Puzzle *puzzle, int tier, Grouping *groupings) {
  Cell home = puzzle->grid[puzzle->home];
  bool has_mirror = puzzle->rows == puzzle->cols && home.row == home.col;
  int count = 0;
  for (const char *text = tier_text(puzzle, tier); text && *text; text += puzzle->cells) {
    text += *text == ' ';
    assert(count + has_mirror < MAX_GROUPINGS);
    groupings[count++] = read_grouping(puzzle, text, false);
    // Its mirror image in the diagonal needs no other databases.
    if (has_mirror) groupings[count++] = read_grouping(puzzle, text, true);
  }
  return count;
}
