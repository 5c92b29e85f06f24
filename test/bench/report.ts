export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const rank = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];

export const print = (work, figure, target = '') =>
  console.log(`${work.padEnd(52)}${figure.padEnd(36)}${target}`.trimEnd());

export async function clockTime(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function threadTime() {
  // Asking the whole process first makes the kernel bring this thread's time up to date.
  process.cpuUsage();
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export function cpuTime(work) {
  const start = threadTime();
  work();
  return threadTime() - start;
}

export const spread = (times) => `p95 ${ms(rank(times, 0.95))}, median ${ms(rank(times, 0.5))}`;
