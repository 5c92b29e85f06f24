import { html } from 'hono/html';
import type { Paper } from '../../src-shared/preferences.ts';

/** Markup in which every value has been escaped. */
export type Markup = ReturnType<typeof html>;

/** A whole document. Its styles are linked, since the content security policy allows none inline. */
export async function page(title: string, paper: Paper, sheets: Markup[]): Promise<string> {
  const document = await html`<!doctype html>
    <html lang="en" class="${paper}">
      <head>
        <meta charset="utf-8" />
        <title>${title}</title>
        <link rel="stylesheet" href="assets/paper.css" />
      </head>
      <body>
        <main>${sheets}</main>
      </body>
    </html>`;
  return document.toString();
}
