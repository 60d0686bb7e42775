// One job in the core, against the clock. The same on the calling thread and in the worker.
import { DONE, type Report, type Request, STARTING, WORKING } from '../../engine/abi.ts';
import type { Engine, Job } from '../../engine/engine.ts';

// About a quarter of a millisecond: enough to prove a 2x3 board at any time limit.
const STEP_WORK = 25_000;
const FIRST_PROGRESS_MS = 50;
const PROGRESS_MS = 200;

// Handing over a solution takes time too, which tells on the largest boards.
const MS_A_MOVE = 0.00005;

export interface Assignment {
  request: Request;
  timeLimit: number;
  /** The limit if the request's plan applies. */
  timeLimitOnPlan: number;
  wantsProgress: boolean;
}

/** How a run stands. It can be sent between threads. */
export interface Outcome {
  status: number;
  report: Report;
  moves: Uint16Array | null;
}

const NO_JOB: Report = {
  phase: 'searching',
  method: 'bfs',
  length: -1,
  lowerBound: 0,
  expanded: 0,
  reused: false,
};

export class Run {
  readonly job: Job;
  private deadline: number;
  private status = STARTING;
  private progressDue: number;

  /** `began` is when the caller asked, on this thread's clock. */
  constructor(
    private readonly engine: Engine,
    assignment: Assignment,
    began: number,
  ) {
    this.job = engine.begin(assignment.request);
    const onPlan = assignment.request.plan && this.job && engine.report(this.job).reused;
    this.deadline = began + (onPlan ? assignment.timeLimitOnPlan : assignment.timeLimit);
    this.progressDue = assignment.wantsProgress ? began + FIRST_PROGRESS_MS : Infinity;
  }

  /** The limit waits for a first solution. */
  isOverdue(now: number): boolean {
    return this.status === WORKING && now >= this.deadline;
  }

  /** Works until `pause` on the clock, or until progress is due. */
  advance(pause = Infinity): 'ended' | 'progress' | 'paused' {
    for (;;) {
      const before = this.status;
      this.status = this.engine.step(this.job, STEP_WORK);
      if (this.status === DONE || this.status < 0) return 'ended';
      if (this.status !== before) this.deadline -= this.engine.report(this.job).length * MS_A_MOVE;
      const now = performance.now();
      if (this.isOverdue(now)) return 'ended';
      if (now >= this.progressDue) {
        this.progressDue = now + PROGRESS_MS;
        return 'progress';
      }
      if (now >= pause) return 'paused';
    }
  }

  outcome(): Outcome {
    const report = this.job ? this.engine.report(this.job) : NO_JOB;
    return { status: this.status, report, moves: this.engine.moves(this.job, report.length) };
  }

  end(): void {
    this.engine.end(this.job);
  }
}
