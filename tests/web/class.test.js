import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

import { test } from './support/fixture.js';
import { parlour, scratch } from './support/site.js';
import { codeFor, winning } from './support/winning.js';

const set = parlour(['set', '--title', 'Week 3', '--each', '--vary', '2', codeFor('change'), codeFor('paint', '--par', '4'), codeFor('knapsack')]);

test('a set is played from its link, and its hand-ins are marked there and on the desktop alike', async (site) => {
  const student = await site.open(set);
  await student.type('Your name', 'ŻANETA  Test');
  await student.press('Start');
  for (const [index, game] of ['change', 'paint', 'knapsack'].entries()) {
    await student.press(`Play puzzle ${index + 1}`);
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

test('files of one name, a folder and a zip are all marked, in the order of a register', async (site) => {
  const folder = scratch();
  const plain = parlour(['set', codeFor('change')]);
  const work = (name) => parlour(['hand-in', plain, '--name', name, '--data-dir', folder]);
  for (const [path, text] of [
    ['chosen/Zak/hand-in.txt', work('Zak')],
    ['dropped/Émile/text.html', work('Émile').replaceAll('\n', '<br>')],
    ['dropped/Gus/.DS_Store', ''],
    ['zipped/hand-in.txt', work('Fay')],
  ]) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  execFileSync('python3', ['-m', 'zipfile', '-c', 'download.zip', 'zipped'], { cwd: folder });

  const teacher = await site.open('class');
  await teacher.press(teacher.choice('Class', 'Mark'));
  const file = (name) => ({ name: 'hand-in.txt', mimeType: 'text/plain', buffer: Buffer.from(work(name)) });
  await teacher.pick('Choose Files', [file('Ann'), file('Ben')]);
  await teacher.expect('2 hand-ins marked');
  await teacher.pick('Choose a Folder', join(folder, 'chosen'));
  await teacher.expect('3 hand-ins marked');
  // Only the browser itself can make a drop that has a folder in it.
  const browser = await teacher.page.context().newCDPSession(teacher.page);
  const data = { items: [], files: [join(folder, 'dropped'), join(folder, 'download.zip')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
  await teacher.expect('5 hand-ins marked');
  await teacher.expect('dropped/Gus/: The folder is empty.');
  const rows = (await readFile((await teacher.download('Save CSV')).path, 'utf8')).trim().split('\n');
  assert.deepEqual(rows.slice(1).map((row) => row.split(',')[0]), ['Ann', 'Ben', 'Émile', 'Fay', 'Zak']);
});
