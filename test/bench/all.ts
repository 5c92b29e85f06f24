/** Runs each benchmark in a process of its own, so that none is warmed by another. Names given pick some of them. */
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';

const all = readdirSync(import.meta.dirname)
  .map((file) => basename(file, '.ts'))
  .filter((name) => !['all', 'repaint', 'report'].includes(name));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : all)
  execFileSync(process.execPath, [join(import.meta.dirname, `${name}.ts`)], { stdio: 'inherit' });
