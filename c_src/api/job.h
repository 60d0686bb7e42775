// What all jobs have in common, and what each kind of job must supply.
#ifndef SW_JOB_H
#define SW_JOB_H

#include "rules/path.h"
#include "rules/puzzle.h"

typedef struct {
  size_t state_bytes;
  bool reads_board; // else it starts from the goal
  bool takes_metric;
  bool takes_alike;
  bool single_steps;
  // The request has been checked. These two return a SwStatus or an error.
  int (*begin)(SwJob *job, const SwRequest *request);
  int (*step)(SwJob *job, int *work);
  // Adds what only this kind knows to the job's outputs. May be NULL.
  void (*report)(SwJob *job);
  // As sw_entries, with tiles as the puzzle names them. May be NULL.
  int (*list)(SwJob *job, SwEntry *entries, SwTile *boards);
  // Must accept a state that is still zeroed.
  void (*free)(SwJob *job);
} JobKind;

struct SwJob {
  const JobKind *kind; // NULL if the request was refused
  void *state;         // the kind's own
  Pool pool;           // outside the budget; the job and its state live here
  Budget budget;
  int status;
  int rows;
  int cols;
  SwTile *board;
  SwTile *goal;
  Puzzle puzzle;
  Findings findings;
  double answer; // to the last SW_ASKING

  // The outputs. A kind leaves those that it does not have at NULL.
  SwReport report;
  const SwExpansion *expansion;
  const SwTile *shown_tiles; // for sw_board, as the puzzle names them
  const int *counts;         // by distance
  const SwStage *stages;
  const SwTile *lines;
};

extern const JobKind SOLVE_JOB, SEARCH_JOB, TRACE_JOB, SCRAMBLE_JOB, CENSUS_JOB, AUDIT_JOB,
    METHOD_JOB;

// Sets up the job's puzzle, with the request's metric and alike tiles. False if there is no memory.
bool job_load_puzzle(SwJob *job, const SwRequest *request, Orientation orientation);

// True if parity shows that the goal is out of reach, which is then the job's result.
bool job_settle_by_parity(SwJob *job);

#endif
