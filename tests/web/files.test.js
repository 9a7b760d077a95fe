import assert from 'node:assert/strict';

import { test } from './support/fixture.js';

test('a knapsack file reads the same in each encoding that Excel and Notepad save', async (site) => {
  const table = 'Poids;Bénéfice\r\n10;60 €\r\n20;100 €\r\nCapacité;25\r\n';
  const utf16 = Buffer.from(`\uFEFF${table}`, 'utf16le');
  const windows1252 = Buffer.from(table.replaceAll('€', '\x80'), 'latin1');
  const player = await site.open('today');
  for (const bytes of [table, `\uFEFF${table}`, utf16, Buffer.from(utf16).swap16(), windows1252]) {
    await player.give('drop', 'sac.csv', bytes);
    const typed = await Promise.all(['Values', 'Weights', 'Capacity'].map((name) => player.field(name).inputValue()));
    assert.deepEqual(typed, ['60, 100', '10, 20', '25']);
    // Clicks on Cancel would come so close together that they could be dropped as double clicks.
    await player.keys('Escape');
    await player.field('Values').waitFor({ state: 'detached' });
  }
});
