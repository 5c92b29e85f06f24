/** A name from a file stays text: it cannot start a line or move the cursor. */
const harmless = (line: string) => line.replace(/\p{Cc}+/gu, ' ');

// A reader such as `head` may stop early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});

export function say(lines: readonly string[]) {
  process.stdout.write(lines.map((line) => `${harmless(line)}\n`).join(''));
}

export function sayJson(value: unknown) {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function complain(message: string) {
  process.stderr.write(`emberwatch: ${harmless(message)}\n`);
}
