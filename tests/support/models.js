// The elements' models and the solver page's value, which know no DOM, bundled to run on the built API.
import { build } from 'esbuild';
import { ROOT } from './process.js';

const contents = `
  export { LOGIC as PUZZLE } from './web/element/puzzle/model/logic.ts';
  export { acted } from './web/element/puzzle/model/actions.ts';
  export * from './web/element/puzzle/model/edits.ts';
  export { doneTyping } from './web/element/shared/model.ts';
  export { textOfPuzzle } from './web/element/shared/puzzle.ts';
  export { optionsOf } from './web/element/shared/rules.ts';
  export { shownOf } from './web/element/puzzle/model/model.ts';
  export { couldBeLabels } from './web/element/puzzle/model/labelling.ts';
  export * as search from './web/element/search/model.ts';
  export { record } from './web/element/search/recording.ts';
  export { traceOptionsOf } from './web/element/search/method.ts';
  export { sceneAt } from './web/element/search/scene.ts';
  export { layOut } from './web/element/search/layout.ts';
  export * from './web/element/search/narration.ts';
  export { sayIn } from './web/element/shared/languages.ts';
  export * from './web/site/shared/link.ts';
  export * from './web/site/solver/page.ts';
  export * from './web/site/solver/clock/timing.ts';
  export * from './web/site/solver/clock/wording.ts';
  export * from './web/site/solver/examples.ts';
  export * from './web/site/shared/storage.ts';
  export * from './web/site/solver/rules/free-tiles.ts';
  export * from './web/site/solver/rules/in-force.ts';`;

const path = new URL('../../dist/index.js', import.meta.url).href;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: ROOT },
  bundle: true,
  format: 'esm',
  write: false,
  plugins: [
    {
      name: 'api',
      setup: (bundler) =>
        bundler.onResolve({ filter: /\/api\/index\.ts$/ }, () => ({ path, external: true })),
    },
  ],
});

export const models = await import(
  `data:text/javascript,${encodeURIComponent(`${outputFiles[0].text}\n//# sourceURL=models.js`)}`
);

/** What an element is given when its `state` is set. */
export function givenState(logic, state) {
  const keys = [...logic.stateAttributes, ...logic.stateOnly, ...Object.keys(logic.settings)];
  return { ...Object.fromEntries(keys.map((key) => [key, state[key] ?? null])), state: true };
}

/** A new element's model once its `state` has been set, with any other properties. */
export function opened(logic, state, others) {
  const model = logic.configure(
    logic.initial,
    { ...givenState(logic, state), ...others },
    'chance',
  );
  return logic.settle({ ...model, onScreen: true });
}
