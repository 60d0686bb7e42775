// `npm start`: installs what is missing, bundles, and serves the site.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!Object.keys(devDependencies).every((tool) => existsSync(`node_modules/${tool}`))) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
await import('./bundle.js');
const { serve } = await import('./server.js');

const { PORT } = process.env;
const { origin } = await serve('dist/site', Number(PORT ?? 8080)).catch((error) => {
  if (PORT || error.code !== 'EADDRINUSE') throw error;
  return serve('dist/site', 0);
});
console.log(`Slidewise is at ${origin}/ (Ctrl+C stops it)`);
