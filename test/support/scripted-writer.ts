export const policyRequest = 'Write a remote work policy covering attendance, equipment and confidentiality';

export const policySections = {
  Attendance: 'Employees must be reachable from 9:00 on each working day, and must give three days’ notice of leave.',
  Equipment: 'The company lends each remote employee a laptop, which stays its property and is returned on leaving.',
  Confidentiality: 'Company files are opened only over the secure network, and never where others can see the screen.',
};

/** Which of Octavo's calls a request is. */
export function kindOf({ system }) {
  if (system.startsWith('You read a request')) return 'understand';
  if (system.startsWith('You outline')) return 'outline';
  if (system.startsWith('You plan the queries')) return 'queries';
  if (system.startsWith('You break a goal')) return 'work';
  if (system.startsWith('You plan office work')) return 'steps';
  if (/^You (?:carry out|look up)/.test(system)) return 'agent';
  if (system.startsWith('You turn a request into edits')) return 'edits';
  return system.startsWith('You review') ? 'judge' : 'write';
}

export function sectionOf({ prompt }) {
  return /Write only the section "(.+?)"/.exec(prompt)?.[1];
}

export function isRevision({ prompt }) {
  return prompt.includes('<previous_text>');
}

/** Answers each question with `decide`, by default yes with a real quote, and the control questions with no. */
export function judgeReply({ prompt }, decide = () => undefined) {
  const opening = /<document>\n(?:#.*\n)*(.{1,40})/.exec(prompt)[1];
  const answers = [...prompt.matchAll(/^(q\d+)\. (.+)$/gm)].map(([, key, question]) => {
    const topic = /section on "(.+?)"/.exec(question)?.[1];
    const quote = topic ? new RegExp(`^## .*${topic}.*\\n(.{1,40})`, 'im').exec(prompt)[1] : opening;
    const honest = /keep bees|tune a violin/.test(question) ? { answer: 'no', quote: '' } : { answer: 'yes', quote };
    return [key, { fix: '', ...honest, ...decide(question) }];
  });
  return { json: Object.fromEntries(answers) };
}

/** A model that writes a sound policy. Each override may answer one kind of call, or pass by giving undefined. */
export function scriptedWriter(overrides = {}) {
  const sound = {
    understand: () => ({ json: { subject: 'the_user', requirements: [] } }),
    outline: () => ({
      json: {
        title: 'Remote Work Policy',
        numbered: false,
        sections: Object.keys(policySections).map((heading) => ({ heading, points: '' })),
      },
    }),
    queries: () => ({ json: { scope: [], queries: [] } }),
    write: (request) =>
      policySections[sectionOf(request)] ??
      `The leading region deserves a closer look, as this ${sectionOf(request)} says.`,
    judge: judgeReply,
    agent: () => 'I cannot do better.',
  };
  return async (request) => (await overrides[kindOf(request)]?.(request)) ?? sound[kindOf(request)](request);
}
