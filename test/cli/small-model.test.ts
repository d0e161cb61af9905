import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readBack } from '../documents/reopen';
import { octavo, startOctavo } from '../support/octavo';
import { needsSetting } from '../support/outside';
import { policyRequest } from '../support/scripted-writer';
import { testSettings } from '../support/test-app';

const weights = needsSetting('OCTAVO_TEST_MODEL');

it.skipIf(!weights)(
  'delivers a document from a small real model within five minutes, and does not call it ready to send',
  async () => {
    const settings = await testSettings();
    Object.assign(settings.env, { PROVIDER: 'local', LOCAL_MODEL: weights });
    const pull = await octavo(settings, 'model', 'pull');
    expect(pull.status, pull.stderr).toBe(0);

    const { child, ended } = startOctavo(settings, 'run', policyRequest, '--format', 'docx', '--json');
    const deadline = setTimeout(() => child.kill('SIGKILL'), 5 * 60_000);
    const { status, stdout, stderr } = await ended;
    clearTimeout(deadline);

    // A model of this size cannot write a policy that anyone would send, nor judge one.
    expect(status, stderr).toBe(3);
    const { artifacts, quality, usage } = JSON.parse(stdout);
    expect(quality.verdict).toBe('needs_review');
    expect(usage.output_tokens).toBeGreaterThan(100);
    const { parts } = await readBack(readFileSync(artifacts[0].path), 'docx');
    const headings = parts.flatMap((part) => (part.type === 'heading' ? part.text : [])).join('\n');
    for (const topic of [/attendance/i, /equipment/i, /confidentiality/i]) expect(headings).toMatch(topic);
    expect(parts.filter(({ type }) => type === 'paragraph' || type === 'item').length).toBeGreaterThan(2);
  },
  8 * 60_000,
);
