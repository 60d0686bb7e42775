// The package's entries as of 796422a: their names, their types, and the manifest of the tags.
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { recording } from './pin.js';

const require = createRequire(import.meta.url);
const pin = recording('entries');
const { exports: entries, customElements } = require('slidewise/package.json');
const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const MODULES = ['.', './element', './small', './svg'];

test('every entry, by import and by require', async () => {
  pin.holds('entries', Object.keys(entries));
  for (const entry of MODULES) {
    const name = entry.replace('.', 'slidewise');
    pin.holds(`${entry} names`, Object.keys(await import(name)));
    pin.holds(`${entry} names`, Object.keys(require(name)));
  }
});

test("every entry's declarations", () => {
  // The compiler follows re-exports, so the files may be laid out in any way. The helper types
  // behind the React and Vue declarations are not promised, and are left out of the recording.
  const ts = require('typescript');
  const files = MODULES.flatMap((entry) =>
    ['import', 'require'].map((way) => [entry, pathOf(entries[entry][way].types)]),
  );
  const program = ts.createProgram(
    files.map(([, file]) => file),
    { noLib: true, types: [], module: ts.ModuleKind.NodeNext },
  );
  const checker = program.getTypeChecker();
  for (const [entry, file] of files) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    pin.holds(
      `${entry} declarations`,
      checker.getExportsOfModule(module).map(({ name }) => name),
    );
  }
});

test('custom-elements.json', () => {
  const manifest = require('slidewise/dist/custom-elements.json');
  pin.same('customElements', customElements);
  for (const tag of ['sliding-puzzle', 'sliding-puzzle-search', 'sliding-puzzle-figure']) {
    const { attributes, events } = manifest.modules
      .flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === tag);
    for (const [kind, list] of Object.entries({ attributes, events })) {
      pin.holds(
        `${tag} ${kind}`,
        list.map(({ name }) => name),
      );
    }
  }
});
