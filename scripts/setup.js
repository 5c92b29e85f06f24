// Takes a bare clone to the point where the other npm scripts can run. It has no dependencies itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { fetchModernNode, nodeIsModern } from '../bin/modern-node.js';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

function installIsCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      path === '' || wanted.optional || wanted.devOptional || installed[path]?.version === wanted.version,
  );
}

// Asked first, so that a Node that cannot be replaced is reported before the long install.
const node = nodeIsModern ? undefined : fetchModernNode();

if (!installIsCurrent()) {
  // better-sqlite3 ships its binaries, so install scripts would only run node-gyp for nothing.
  // `npm pack --dry-run` and the like pass their flags down through the environment.
  const command = 'npm ci --ignore-scripts --include=dev --no-dry-run --no-audit --no-fund --loglevel=error';
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', process.stderr, 'inherit'] });
  if (status !== 0) process.exit(1);
}

if (node) {
  // npm scripts look in node_modules/.bin first.
  const link = `node_modules/.bin/${process.platform === 'win32' ? 'node.exe' : 'node'}`;
  rmSync(link, { force: true });
  symlinkSync(node, link);
}
