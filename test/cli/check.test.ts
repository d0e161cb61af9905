import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { octavo } from '../support/octavo';
import { testSettings } from '../support/test-app';

it('checks a file against topics and a sheet, and exits by the verdict', async () => {
  const settings = await testSettings();
  const put = (name, text) => writeFileSync(join(settings.folder, name), text);
  put('sales.csv', 'Region,Revenue\nEast,585\nWest,415\n');
  put('good.md', '# Sales\n\n## Regions\n\nEast brought in 585, which is 58.5% of the total.\n');
  put('bad.md', '# Sales\n\n## Summary\n\nWest saw a 41.5% increase in the period.\n');
  const check = (file, ...more) =>
    octavo(settings, 'check', file, '--topic', 'Regions', '--source', 'sales.csv', ...more);

  const [good, bad, absent] = await Promise.all([check('good.md', '--json'), check('bad.md'), check('none.md')]);
  expect([good.status, bad.status, absent.status]).toEqual([0, 3, 2]);
  expect(JSON.parse(good.stdout)).toMatchObject({ verdict: 'passed', figures: [{ text: '585' }, { text: '58.5%' }] });
  expect(bad.stdout).toMatch(/no heading names Regions[\s\S]*41\.5%/);
  expect(absent.stderr).toContain('none.md');
});
