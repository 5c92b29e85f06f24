import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join('node_modules', 'electron');

/** The path of Electron's binary, if it has been downloaded. Importing the package would start a download. */
export function findElectron() {
  const pointer = join(FOLDER, 'path.txt');
  const binary = existsSync(pointer) && join(FOLDER, 'dist', readFileSync(pointer, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}
