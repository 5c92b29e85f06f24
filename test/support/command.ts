import { spawnSync } from 'node:child_process';

/** Runs the built `emberwatch`. */
export function emberwatch(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['bin/emberwatch.js', ...words], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const json = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, json };
}
