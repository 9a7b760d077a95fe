import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';

import { test } from './support/fixture.js';
import { parlour } from './support/site.js';
import { codeFor, winning } from './support/winning.js';

const set = parlour(['set', '--title', 'Week 3', '--each', '--vary', '2', codeFor('change'), codeFor('paint', '--par', '4'), codeFor('knapsack')]);

test('a set is played from its link, and its hand-ins are marked there and on the desktop alike', async (site) => {
  const student = await site.open(set);
  await student.type('Your name', 'ŻANETA  Test');
  await student.press('Start');
  for (const [index, game] of ['change', 'paint', 'knapsack'].entries()) {
    await student.press(`Play puzzle ${index + 1}`, 'Got it');
    await winning[game](student);
    await student.expect('Stars: 3');
    await student.press('Back to the Set');
  }
  await student.expect('3 of 3 solved');
  const work = await readFile((await student.download('Hand In')).path, 'utf8');
  const marks = parlour(['mark', set, '-'], work);
  assert.match(marks, /\nŻANETA Test,3,9,/);

  const teacher = await site.open('class');
  await teacher.press(teacher.choice('Class', 'Mark'));
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await teacher.pick('Choose Files', [file('cut.txt', work.slice(0, 99)), file('whole.txt', work)]);
  await teacher.expect('Week 3: 1 hand-in marked');
  await teacher.expect('cut.txt: The hand-in of');
  assert.equal((await readFile((await teacher.download('Save CSV')).path, 'utf8')).trim(), marks);
});
