import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export async function audit(page, what) {
  // The print preview is sandboxed against scripts, axe's included.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);
}
