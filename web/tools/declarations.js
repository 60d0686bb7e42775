// Writes dist/types/: the declarations of each entry, and of what those import.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// A package.json in each copy tells TypeScript which kind of module its declarations describe.
export function writeDeclarations() {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'web/tools/tsconfig.types.json'], {
    stdio: 'inherit',
  });
  // The compiler writes nothing for a file that is already a declaration.
  cpSync('web/element/frameworks.d.ts', 'build/types/element/frameworks.d.ts');
  const wanted = new Set(['api', 'element', 'small', 'svg'].map((entry) => `${entry}/index.d.ts`));
  for (const file of wanted) {
    const text = readFileSync(`build/types/${file}`, 'utf8').replace(
      /(['"]\.[^'"]+)\.ts(['"])/g,
      '$1.js$2',
    );
    for (const [, path] of text.matchAll(/['"](\.[^'"]+)\.js['"]/g)) {
      wanted.add(new URL(`${path}.d.ts`, `file:///${file}`).pathname.slice(1));
    }
    writeFileSync(`build/types/${file}`, text);
    for (const kind of ['esm', 'cjs']) cpSync(`build/types/${file}`, `dist/types/${kind}/${file}`);
  }
  writeFileSync('dist/types/cjs/package.json', '{ "type": "commonjs" }\n');
}
