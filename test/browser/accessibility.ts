import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails on anything that axe rates serious or critical in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // axe cannot run inside a sandboxed preview, and would wait for it. The frame's own title is still checked.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options({ iframes: false }).analyze();
  const problems = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(problems).toEqual([]);
}
