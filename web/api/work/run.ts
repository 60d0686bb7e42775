// One job in the core, against the clock. The same on the calling thread and in a worker.
import {
  DONE,
  type Report,
  type Request,
  STARTING,
  type StageRecord,
  WORKING,
} from '../../engine/abi.ts';
import type { Engine, Job } from '../../engine/engine.ts';
import type { HeuristicFunction } from '../types.ts';
import { stepAnswering } from './answers.ts';
import { now } from './clock.ts';

// About a quarter of a millisecond: enough to prove a 2x3 board at any time limit.
const STEP_WORK = 25_000;
const FIRST_PROGRESS_MS = 50;
export const PROGRESS_MS = 200;

// A step that seems to take longer than this was asleep, as in a frozen tab.
const LONGEST_STEP_MS = 100;

// A step counts as at least this, so that a run ends even where the clock stands still.
const SHORTEST_STEP_MS = 0.04;
const SHORTEST_ANSWERED_STEP_MS = 0.0005;

// Handing over a solution takes time too, which tells on the largest boards.
const MS_A_MOVE = 0.00005;

export interface Assignment {
  request: Request;
  /** The caller's own heuristic, which keeps the work on the caller's thread. */
  estimate?: HeuristicFunction;
  timeLimit: number;
  /** The limit if the request's plan applies. */
  timeLimitOnPlan: number;
  /** Whether the limit runs from the call. Otherwise only working time counts. */
  countsWaiting: boolean;
  wantsProgress: boolean;
}

/** How a run stands. It can be sent between threads. */
export interface Outcome {
  status: number;
  report: Report;
  moves: Uint16Array | null;
  /** Of a method. */
  stages?: StageRecord[];
  /** Of a finished scramble: one board after another. */
  tiles?: Uint16Array;
  /** Milliseconds. */
  worked: number;
}

const NO_JOB: Report = {
  phase: 'searching',
  finder: 'bfs',
  length: -1,
  lowerBound: 0,
  expanded: 0,
  reused: false,
  stored: 0,
  slides: -1,
  stages: 0,
};

export class Run {
  /** 0 once it has ended. */
  job: Job;
  #timeLimit: number;
  #status = STARTING;
  #progressDue: number;
  #worked = 0;
  #steps = 0;
  #gap = Infinity;
  #dealt = 0;

  /** `began` is when the caller asked. */
  constructor(
    readonly engine: Engine,
    private readonly assignment: Assignment,
    private readonly began: number,
  ) {
    this.job = engine.begin(assignment.request);
    const onPlan = assignment.request.plan && this.report().reused;
    this.#timeLimit = onPlan ? assignment.timeLimitOnPlan : assignment.timeLimit;
    this.#progressDue = assignment.wantsProgress ? began + FIRST_PROGRESS_MS : Infinity;
  }

  report(): Report {
    return this.job ? this.engine.report(this.job) : NO_JOB;
  }

  /** The limit waits for a first solution. */
  #isOverdue(time: number): boolean {
    const spent = this.assignment.countsWaiting ? time - this.began : this.#worked;
    const least =
      this.#steps * (this.assignment.estimate ? SHORTEST_ANSWERED_STEP_MS : SHORTEST_STEP_MS);
    return this.#status === WORKING && Math.max(spent, least) >= this.#timeLimit;
  }

  /** A list of scrambles gets the default limit anew for as long as that brings another board. */
  #earnsMoreTime(): boolean {
    const { request, countsWaiting, timeLimit } = this.assignment;
    if (request.task !== 'scramble' || countsWaiting) return false;
    const before = this.#dealt;
    this.#dealt = this.report().stored;
    this.#timeLimit += timeLimit;
    return this.#dealt > before;
  }

  // Only the client sees when the shares of a proof have met, so it must hear at once.
  #shareHasNews(): boolean {
    if (!this.assignment.request.share) return false;
    const { length, lowerBound } = this.report();
    const before = this.#gap;
    this.#gap = length - lowerBound;
    return this.#gap !== before;
  }

  /** Works until `pause` on the clock, or until progress is due, and for one step at least. */
  advance(pause = Infinity): 'ended' | 'progress' | 'paused' {
    for (let time = now(); ; ) {
      const [statusBefore, timeBefore] = [this.#status, time];
      this.#status = stepAnswering(this.engine, this, this.assignment, STEP_WORK);
      if (this.#status === DONE || this.#status < 0) return 'ended';
      if (this.#status !== statusBefore) this.#timeLimit -= this.report().slides * MS_A_MOVE;
      time = now();
      this.#worked += Math.min(time - timeBefore, LONGEST_STEP_MS);
      this.#steps++;
      if (this.#isOverdue(time) && !this.#earnsMoreTime()) return 'ended';
      if (this.#shareHasNews() || time >= this.#progressDue) {
        if (this.assignment.wantsProgress) this.#progressDue = time + PROGRESS_MS;
        return 'progress';
      }
      if (time >= pause) return 'paused';
    }
  }

  outcome(): Outcome {
    const { engine, job } = this;
    const [status, worked] = [this.#status, this.#worked];
    const { task, goal } = this.assignment.request;
    const report = this.report();
    const tiles =
      task === 'scramble' && status === DONE ? engine.dealt(job, goal, report.stored) : undefined;
    const stages = task === 'method' ? engine.stages(job, report.stages) : undefined;
    return { status, report, moves: engine.moves(job, report.slides), stages, tiles, worked };
  }

  end(): void {
    this.engine.end(this.job);
    this.job = 0;
  }
}

/** Gives `use` a run on this thread, and ends it afterwards. */
export function withRun<Result>(
  engine: Engine,
  assignment: Assignment,
  began: number,
  use: (run: Run) => Result,
): Result {
  const run = new Run(engine, assignment, began);
  try {
    return use(run);
  } finally {
    run.end();
  }
}
