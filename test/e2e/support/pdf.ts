import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { extractText, getDocumentProxy } from 'unpdf';

/** Each page's text on one line, and the first page's size in points. */
export async function readPdf(path) {
  await expect.poll(() => existsSync(path) && readFileSync(path, 'latin1').includes('%%EOF')).toBe(true);
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(path)));
  const [, , ...size] = (await pdf.getPage(1)).view;
  const { text } = await extractText(pdf);
  return { pages: text.map((page) => page.replace(/\s+/g, ' ')), size: size.map(Math.round) };
}
