import { expect, test } from 'vitest';
import { writeLog } from './log.ts';

const who = (name) => ({ id: '#1', name });

test('rounds are headings, and an action has what followed beneath it', () => {
  const log = writeLog('The Vault', [
    { events: [{ type: 'round', round: 1 }] },
    {
      events: [
        { type: 'strike', who: who('Wren'), weapon: 'Axe', target: who('Imp') },
        { type: 'down', who: who('Imp') },
      ],
    },
    { events: [{ type: 'fightEnded', rounds: 1 }] },
    { note: 'Renamed the campaign.', events: [] },
  ]);
  expect(log).toBe(`# The Vault

## Round 1

- Wren strikes at Imp with Axe.
  - Imp is down.
- The fight ends in round 1.

## After the fight

- Renamed the campaign.
`);
});

test('names stay text', () => {
  const names = ['<b>Bo</b>', '[a](b) *c*', '1. Imp', '- Imp'];
  const log = writeLog(
    'a\n# b',
    names.map((name) => ({ events: [{ type: 'woke', who: who(name) }] })),
  );
  expect(log.split('\n')).toEqual([
    '# a \\# b',
    '',
    '- \\<b\\>Bo\\</b\\> wakes.',
    '- \\[a\\](b) \\*c\\* wakes.',
    '- 1\\. Imp wakes.',
    '- \\- Imp wakes.',
    '',
  ]);
});

test('an action gives the game time when that has changed', () => {
  const log = writeLog(
    'Camp',
    [30, 50, 86_400 + 9 * 3600].map((clock) => ({ clock, note: 'Watch.', events: [] })),
  );
  expect(log.split('\n').slice(2, 5)).toEqual(['- **Day 1, 00:00** Watch.', '- Watch.', '- **Day 2, 09:00** Watch.']);
});
