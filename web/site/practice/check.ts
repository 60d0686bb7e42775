// One press of Run: gets the language ready, and has the exercise check the program.
import { html } from '../shared/dom.ts';
import type { Exercise } from './exercises.ts';
import { type PythonFiles, pythonDownload } from './python/download.ts';
import { launcherFor, warmUp } from './run/sandbox.ts';
import type { Attempt } from './run/supervise.ts';
import { NOT_FETCHED } from './view/download-status.ts';
import type { Report } from './view/report.ts';

export interface RunRequest extends Omit<Attempt, 'launch' | 'onStart'> {
  signal: AbortSignal;
  /** What is being waited for, in words. */
  onStage(stage: string): void;
}

const notice = (headline: string, text: string): Report => ({
  tone: 'open',
  headline,
  body: [html('p', {}, text)],
});

/** Python takes seconds to start, which it can do while the reader types. */
export async function preparePython({ worker }: Exercise): Promise<void> {
  if (pythonDownload.state.kind === 'ready') warmUp(worker, await pythonDownload.files());
}

export async function check(exercise: Exercise, request: RunRequest): Promise<Report> {
  const { language, signal, onStage } = request;
  let python: PythonFiles | null = null;
  if (language === 'python') {
    onStage('Starting Python…');
    const stopped = new Promise<null>((resolve) => {
      signal.addEventListener('abort', () => resolve(null));
    });
    try {
      python = await Promise.race([pythonDownload.files(), stopped]);
    } catch (error) {
      return { ...notice(NOT_FETCHED, (error as Error).message), mayRetry: true };
    }
    if (signal.aborted) return notice('The run did not finish', 'You stopped it.');
  }
  try {
    const onStart = (): void => onStage('Running…');
    const report = await exercise.check({ ...request, launch: launcherFor(python), onStart });
    if (python && report.mayRetry) pythonDownload.discard();
    return report;
  } catch (error) {
    return notice('The check failed', `${error}`);
  }
}
