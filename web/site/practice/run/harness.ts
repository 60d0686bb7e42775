// Runs in the worker: loads the reader's program, and hands its function to an exercise.
import type { Board } from '../../../api/index.ts';
import { type Interpreter, startPython } from '../python/interpreter.ts';
import { loadJavaScript, thrown } from './javascript.ts';
import type { Message } from './messages.ts';
import type { Call, Host, Loaded } from './program.ts';

export interface Harness<Input> {
  input: Input;
  /** Calls the reader's function on copies of the boards. */
  call(...boards: Board[]): Call;
  /** Tells the page of a result, and thereby that the program is still getting on. */
  report(step: object): void;
}

/** Taken before the program can declare a `performance` of its own. */
export const now = performance.now.bind(performance);

/** `names` are those that the function may have. */
export function serve<Input>(names: string[], exercise: (harness: Harness<Input>) => void): void {
  /** Python is slow to start, so it stays for the next job. */
  let starting: Promise<Interpreter> | undefined;
  let interpreter: Interpreter | undefined;

  addEventListener('unhandledrejection', (event) => event.preventDefault());
  addEventListener('message', ({ data: { url, script, input, python }, ports: [port] }) => {
    const send: (message: Message) => void = port.postMessage.bind(port);
    const host: Host = {
      log: (text) => send({ type: 'log', text }),
      reach: (line) => send({ type: 'reached', line }),
    };
    const end = (message: Message): void =>
      send({ ...message, isReusable: interpreter?.isReusable() });

    function run(load: () => Loaded): void {
      // A loop of messages would keep the frame's thread busy, and that may be the page's too.
      Object.assign(globalThis, { postMessage: undefined });
      send({ type: 'started' });
      const program = load();
      if (program.kind === 'missing') end({ type: 'missing' });
      else if (program.kind === 'crashed') end({ type: 'crashed', error: program.error });
      else {
        const { name, hasRivals } = program;
        const isExpected = !hasRivals && names.includes(name.replace('Solution.', ''));
        send({ type: 'loaded', called: isExpected ? '' : name, hasRivals });
        exercise({ input, call: program.call, report: (step) => send({ type: 'step', step }) });
        end({ type: 'finished' });
      }
    }

    async function runPython(): Promise<void> {
      try {
        starting ??= startPython(python);
        interpreter = await starting;
      } catch (error) {
        return send({ type: 'never-started', text: `${Object(error).message}` });
      }
      const { load } = interpreter;
      run(() => load(script, names, host));
    }

    addEventListener('error', (event) => {
      event.preventDefault();
      const lines = event.filename === url ? [event.lineno] : [];
      send({ type: 'crashed', error: thrown(event.error ?? event.message, lines) });
    });
    if (python) runPython().catch(reportError);
    else run(() => loadJavaScript(url, names, host));
  });
}
