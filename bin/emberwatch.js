#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { fetchModernNode, nodeIsModern } from './modern-node.js';

if (nodeIsModern) {
  await import('../out/main/cli.js');
} else {
  const child = spawn(fetchModernNode(), process.argv.slice(1), { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}
