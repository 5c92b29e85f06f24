import { protocol } from 'electron';
import { bundleReader, served } from '../bundle/bundle.ts';

const SCHEME = 'emberwatch';

export const addressOf = (name: string) => `${SCHEME}://app/${name}`;

/** Pages that exist only while they are being printed, by name. */
export const printedPages = new Map<string, string>();

/** To be called before the app is ready. Relative links need a standard scheme. */
export function declareScheme() {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveScheme() {
  const readBundle = bundleReader();
  protocol.handle(SCHEME, ({ url }) => {
    const name = new URL(url).pathname.slice(1);
    const printed = printedPages.get(name);
    return printed === undefined ? readBundle(name) : served(name, printed);
  });
}
