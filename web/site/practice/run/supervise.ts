// Follows one run of a program from outside, and stops it at its limits.
import { MAX_LOG_LINES, type Outcome, readFields, readOutcome, readText } from './messages.ts';
import { asScript } from './script.ts';

export interface Job {
  /** The source of the exercise's worker. */
  worker: string;
  /** The reader's program. */
  script: string;
  input: unknown;
}

/** Starts a worker, and returns what ends it. */
export type Launch = (job: Job, onMessage: (data: unknown) => void) => () => void;

/** In seconds. */
export interface Limits {
  /** For one call of the reader's function. */
  call: number;
  total: number;
}

export const USUAL_LIMITS: Limits = { call: 2, total: 15 };
export const PATIENT_LIMITS: Limits = { call: 10, total: 120 };
const START_LIMIT = 20;

export interface Attempt {
  code: string;
  launch: Launch;
  limits: Limits;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

export type Ending =
  | { kind: 'finished' | 'missing' | 'stopped' | 'never-started' }
  | { kind: 'stalled' | 'out-of-time'; seconds: number }
  | { kind: 'crashed'; error: Outcome };

export interface Trial {
  ending: Ending;
  logs: string[];
}

export function supervise(
  { code, launch, limits, signal }: Attempt,
  { worker, input }: Omit<Job, 'script'>,
  onStep: (step: Record<string, unknown>) => void,
): Promise<Trial> {
  return new Promise((resolve) => {
    const logs: string[] = [];
    const endAfter = (seconds: number, ending: Ending) => setTimeout(end, seconds * 1000, ending);
    const stop = (): void => end({ kind: 'stopped' });
    let silence = endAfter(START_LIMIT, { kind: 'never-started' });
    let deadline: number | undefined;

    function end(ending: Ending): void {
      clearTimeout(silence);
      clearTimeout(deadline);
      signal?.removeEventListener('abort', stop);
      terminate();
      resolve({ ending, logs });
    }

    function awaitStep(): void {
      clearTimeout(silence);
      silence = endAfter(limits.call, { kind: 'stalled', seconds: limits.call });
      deadline ??= endAfter(limits.total, { kind: 'out-of-time', seconds: limits.total });
    }

    const terminate = launch({ worker, script: asScript(code), input }, (data) => {
      const { type, text, step, error } = readFields(data);
      if (type === 'started' || type === 'step') awaitStep();
      if (type === 'step') onStep(readFields(step));
      if (type === 'log' && logs.length <= MAX_LOG_LINES) logs.push(readText(text));
      if (type === 'crashed') end({ kind: type, error: readOutcome(error) });
      if (type === 'finished' || type === 'missing') end({ kind: type });
    });
    signal?.addEventListener('abort', stop);
  });
}
