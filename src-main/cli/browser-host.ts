import { Refusal } from '../../src-shared/refusal.ts';
import type { Host } from '../campaign/host.ts';

/** In browser mode the dialogs are the browser's, so each errand goes back to the page to be finished. */
export const browserHost: Host = {
  door: 'browser',
  pickCampaign: () => Promise.reject(new Refusal('bad-input', 'Give the path of the campaign file.')),
  save: (name, content) =>
    Promise.resolve({ kind: 'download', name, base64: Buffer.from(content).toString('base64') }),
  savePdf: (_, html) =>
    Promise.resolve({ kind: 'print', html, message: 'Choose “Save as PDF” as the destination.' }),
  print: (html) => Promise.resolve({ kind: 'print', html }),
  copy: (text) => Promise.resolve({ kind: 'copy', text }),
};
