import { LIMITS } from '../../src-shared/limits.ts';
import { Refusal } from '../../src-shared/refusal.ts';

export interface Upload {
  name: string;
  base64: string;
}

/** A file as the main process takes it. One past the limit is refused unread. */
export async function asUpload(file: File): Promise<Upload> {
  if (file.size > LIMITS.fileBytes) {
    throw new Refusal(
      'bad-file',
      `${file.name}: is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB`,
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(
      'bad-file',
      `${file.name}: cannot be read. If it is a folder, drop the files inside it.`,
    );
  });
  return { name: file.name, base64: new Uint8Array(bytes).toBase64() };
}
