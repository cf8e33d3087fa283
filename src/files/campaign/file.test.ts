import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../base/input-error.ts';
import { rulesetOf } from '../../rules/data/ruleset.ts';
import { standings } from '../../rules/steps/standing.ts';
import { describeEvent } from '../../text/events.ts';
import { apply } from '../scenario/apply.ts';
import { readCampaign, writeCampaign } from './file.ts';

// GMs have files like this one, so it is never regenerated.
const version1 = readFileSync('tests/fixtures/campaign-v1.json', 'utf8');

const altered = (alter) => {
  const file = JSON.parse(version1);
  alter(file);
  return JSON.stringify(file);
};

test('a file of format 1 opens whole, and plays on', () => {
  const { campaign, log } = readCampaign(version1);
  const older = JSON.parse(version1).campaign;
  expect(campaign).toMatchObject({ ...older, state: { fight: older.state.fight, clock: older.state.clock } });
  const now = standings(rulesetOf(campaign.rules), campaign.state).combatants;
  older.state.combatants.forEach(({ stunned, afraid, weapon, ...kept }, seat) => {
    expect(campaign.state.combatants[seat]).toMatchObject(kept);
    expect(now[seat]).toMatchObject({ stunned, afraid });
    expect(now[seat].weapon && { speed: null, ...now[seat].weapon }).toEqual(weapon);
  });
  expect([campaign.state.combatants, campaign.foes, campaign.encounters, log].map(({ length }) => length)).toEqual([
    7, 12, 1, 33,
  ]);
  expect(apply(rulesetOf(campaign.rules), campaign.state, { do: 'pass', by: 'Odo' }).ok).toBe(true);
  expect(readCampaign(writeCampaign({ campaign, log }))).toEqual({ campaign, log });
});

test.each([
  ['empty', ' ', /It is empty/],
  ['a scenario', 'combatants: []', /not an Ironwill campaign/],
  ['other JSON', '[1]', /not an Ironwill campaign/],
  ['cut short', version1.slice(0, 5000), /damaged or cut short/],
  ['newer', altered((file) => Object.assign(file, { version: 99 })), /newer Ironwill, in format 99/],
  ['without a version', altered((file) => delete file.version), /no format version/],
  [
    'missing a number',
    altered((file) => delete file.campaign.state.combatants[1].hp),
    /combatant 2 \(Brann\), hp: It is missing/,
  ],
  ['wrong in its log', altered((file) => file.log[4].events.push({ type: 'feast' })), /log entry 5/],
  [
    'wrong in 200,000 places',
    altered((file) => Object.assign(file, { log: Array(200_000).fill({ clock: -1, events: [] }) })),
    /log entry 1, clock/,
  ],
  ['given a stray field', altered((file) => Object.assign(file.campaign, { foe: [] })), /no "foe" here.*mean "foes"/],
  ['using an id twice', altered((file) => file.campaign.foes.push(file.campaign.foes[0])), /Two foes have the id/],
  ['about to reuse an id', altered((file) => file.campaign.state.nextId--), /Lurker has the id #11/],
  ['missing whoever acts', altered((file) => file.campaign.state.combatants.splice(2, 1)), /The turn belongs to "#3"/],
])('a file that is %s is refused with the cause', (_, text, cause) => {
  expect(() => readCampaign(text)).toThrow(InputError);
  expect(() => readCampaign(text)).toThrow(cause);
});

test('with any one value spoilt, a file is either refused or safe to show', () => {
  const places = (value) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(null, undefined, -1, 1e9, '', 'x', [], {}), (index, junk) => {
      const text = altered((file) => {
        const all = places(file);
        const [holder, key] = all[index % all.length];
        holder[key] = junk;
      });
      let read: ReturnType<typeof readCampaign>;
      try {
        read = readCampaign(text);
      } catch (error) {
        return error instanceof InputError;
      }
      standings(rulesetOf(read.campaign.rules), read.campaign.state);
      return read.log.every(({ events }) => events.every((event) => !describeEvent(event).includes('undefined')));
    }),
    { seed: 1, numRuns: 300 },
  );
});
