import type { InputOf, Name, ResultOf } from '../../src-shared/contract/index.ts';
import type { Errand } from '../../src-shared/errand.ts';
import { notices } from './notices.svelte.ts';
import { session } from './session.svelte.ts';

type ErrandName = { [N in Name]: ResultOf<N> extends Errand ? N : never }[Name];

function download(name: string, base64: string) {
  const href = URL.createObjectURL(new Blob([Uint8Array.fromBase64(base64)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function print(html: string) {
  document.querySelector('#printing')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    id: 'printing',
    className: 'unseen',
    srcdoc: html,
  });
  frame.inert = true;
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener('load', loaded));
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
}

async function finish(errand: Errand) {
  if ('message' in errand && errand.message) notices.tell(errand.message);
  if (errand.kind === 'download') download(errand.name, errand.base64);
  if (errand.kind === 'open') window.open(errand.address, '_blank', 'noopener');
  if (errand.kind === 'print') await print(errand.html);
  if (errand.kind === 'copy')
    await navigator.clipboard.writeText(errand.text).then(() => notices.tell('Copied.'));
}

/** Prints, saves or copies. The desktop app does all of it; in browser mode the page does the last part. */
export async function runErrand<N extends ErrandName>(name: N, input: InputOf<N>) {
  try {
    await session.settled();
    await finish((await session.ask(name, input)) as Errand);
  } catch (error) {
    notices.complain(error);
  }
}
