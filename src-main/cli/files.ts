import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMessage } from 'node:util';
import { LIMITS } from '../../src-shared/limits.ts';
import { Refusal } from '../../src-shared/refusal.ts';

/** Reads no more than one byte past the limit, so that a huge file is refused at once. */
export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await buffer(createReadStream(path, { end: LIMITS.fileBytes })).catch(
    ({ errno, message }: NodeJS.ErrnoException) => {
      throw new Refusal(
        'bad-file',
        `${path}: cannot be read: ${errno ? getSystemErrorMessage(errno) : message}`,
      );
    },
  );
  if (bytes.length <= LIMITS.fileBytes) return bytes;
  throw new Refusal('bad-file', `${path}: is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`);
}
