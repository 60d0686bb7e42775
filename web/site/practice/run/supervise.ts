// Follows one run of a program from outside, and stops it at its limits.
import type { Language, Limits } from '../languages.ts';
import {
  MAX_LOG_LINES,
  type Outcome,
  readFields,
  readLines,
  readOutcome,
  readText,
} from './messages.ts';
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

/** In seconds. The sandbox's own start counts against no limit of the reader's. */
const START_LIMITS: Record<Language, number> = { javascript: 20, python: 90 };

export interface Program {
  code: string;
  language: Language;
}

export interface Attempt extends Program {
  launch: Launch;
  limits: Limits;
  signal?: AbortSignal;
  /** The sandbox is ready, and the program is about to load. */
  onStart?: () => void;
  /** From 0 to 1. */
  onProgress?: (share: number) => void;
}

export type Ending =
  | { kind: 'finished' | 'missing' | 'stopped' }
  | { kind: 'never-started'; reason: string }
  /** Before any call of ours, in the statement at the top level that starts on this line. */
  | { kind: 'stalled-loading'; seconds: number; lines: number[] }
  | { kind: 'stalled' | 'out-of-time'; seconds: number }
  | { kind: 'crashed'; error: Outcome };

export interface Trial {
  ending: Ending;
  logs: string[];
  /** Which function was called, where that does not go without saying. */
  choice: { name: string; hasRivals: boolean } | null;
}

export function supervise(
  { code, language, launch, limits, signal, onStart }: Attempt,
  { worker, input }: Omit<Job, 'script'>,
  onStep: (step: Record<string, unknown>) => void,
): Promise<Trial> {
  return new Promise((resolve) => {
    const logs: string[] = [];
    const endAfter = (seconds: number, ending: Ending) => setTimeout(end, seconds * 1000, ending);
    const stop = (): void => end({ kind: 'stopped' });
    let silence = endAfter(START_LIMITS[language], { kind: 'never-started', reason: '' });
    let deadline: number | undefined;
    let choice: Trial['choice'] = null;
    const stalledLoading = {
      kind: 'stalled-loading' as const,
      seconds: limits.call,
      lines: [] as number[],
    };

    function end(ending: Ending): void {
      clearTimeout(silence);
      clearTimeout(deadline);
      signal?.removeEventListener('abort', stop);
      terminate();
      resolve({ ending, logs, choice });
    }

    function awaitStep(): void {
      clearTimeout(silence);
      silence = endAfter(limits.call, { kind: 'stalled', seconds: limits.call });
      deadline ??= endAfter(limits.total, { kind: 'out-of-time', seconds: limits.total });
    }

    const script = language === 'javascript' ? asScript(code) : code;
    const terminate = launch({ worker, script, input }, (data) => {
      const { type, text, step, error, line, called, hasRivals } = readFields(data);
      if (type === 'started') {
        clearTimeout(silence);
        silence = endAfter(limits.call, stalledLoading);
        onStart?.();
      }
      if (type === 'reached') stalledLoading.lines = readLines([line]);
      if (type === 'loaded' && called) choice = { name: readText(called), hasRivals: !!hasRivals };
      if (type === 'loaded' || type === 'step') awaitStep();
      if (type === 'step') onStep(readFields(step));
      if (type === 'log' && logs.length <= MAX_LOG_LINES) logs.push(readText(text));
      if (type === 'never-started') end({ kind: type, reason: readText(text) });
      if (type === 'crashed') end({ kind: type, error: readOutcome(error) });
      if (type === 'finished' || type === 'missing') end({ kind: type });
    });
    signal?.addEventListener('abort', stop);
  });
}
