// A model of the store, which keeps every version whole, and random actions to take on both.

import { isDeepStrictEqual } from 'node:util';
import { seededDice } from '../../src/dice/roller.ts';
import type { CampaignWithLog } from '../../src/files/campaign/campaign.ts';
import { apply, choices, loadRules } from '../../src/index.ts';
import { underNewRules } from '../../src/rules/steps/change-rules.ts';
import { lostTurn } from '../../src/rules/steps/lost-turns.ts';
import { passesOwed } from '../../src/seats/unseen.ts';
import { recalled, witnessed } from '../../src/seats/witness.ts';

const UNDO_DEPTH = 250;

const houses = [
  {},
  { roundSeconds: 1, stunSeconds: 3600, initiativeRoll: 'per-round', defenseCost: 'per-round' },
  { fearRounds: '100d99', sleepHealing: '9d1000', maxAbilitiesDice: '100d99', experienceBase: 100_000 },
  { coneShortMultiplier: 9.9, coneAngle: 360, attackModes: { 'Psionic Blast': { damage: '9d1000', unlock: 1 } } },
  { abilities: [], saveDC: 100, psionicSpeed: 0 },
  {
    psionicDC: 0,
    manifestDC: 0,
    abilities: [
      { name: 'Empathy', dc: 0, upkeep: { hp: 1, minutes: 1 } },
      { name: 'Œil', dc: 0, effect: { kind: 'harm', dice: '1d4-9' } },
    ],
  },
];

export function modelOf(start: CampaignWithLog, seed: number) {
  const dice = seededDice(seed);
  const upTo = (sides) => dice.roll(1, sides);
  const pick = (items) => items[upTo(items.length) - 1];
  const versions = [{ campaign: start.campaign, entry: null }];
  const taken = new Set<string>();
  let [at, earliest, ids] = [0, 0, 0];

  const sheet = () => ({
    name: pick(['Ash', 'Zoë 🜏', '#1', '"<b>', 'x'.repeat(100)]),
    side: pick(['Party', 'party', 'Cult', 'Third']),
    hp: pick([0, 1, 30, 30, 9999]),
    level: pick([1, 7, 100]),
    mind: pick([0, 16, 100]),
    abilities: pick([0, 0, 2, 9]),
    hidden: upTo(5) === 1,
    ...(upTo(3) > 1 && { at: [upTo(30) / 3, upTo(30)] }),
    ...(upTo(2) > 1 && { weapon: { damage: pick(['1d6', '0', '9d1000', `${'d2+'.repeat(24)}1`]) } }),
  });

  function randomStep(rules, state) {
    if (state.combatants.length < 4) return { do: 'add', combatants: [sheet(), sheet()] };
    const anyone = () => pick(state.combatants).id;
    const by = state.fight?.turn ?? anyone();
    const open = choices(rules, state, by).filter(({ refusal }) => refusal === null);
    if (open.length > 0 && upTo(2) > 1) {
      const { do: action, name } = pick(open);
      const target = anyone();
      const more = {
        attack: { mode: name, target },
        strike: { target },
        use: { ability: name },
        defend: { mode: name },
      };
      return { do: action, by, ...more[action] };
    }
    const keeper = state.combatants.find(({ maintaining }) => maintaining.length > 0);
    const sets = [{ absent: true }, { absent: false }, { psionicDamage: 1e9 }, { psionicDamage: 0, coma: false }];
    return pick([
      { do: pick(['damage', 'heal']), target: anyone(), amount: pick([0, 5, 9999]), psionic: upTo(2) > 1 },
      { do: pick(['start', 'end', 'sleep']) },
      { do: pick(['start', 'end']) },
      { do: 'move', by: anyone(), to: pick([undefined, [-100_000, 0.1], [3, 4]]) },
      { do: 'rest', minutes: upTo(600) },
      { do: 'levelUp', by: anyone(), hp: 3 },
      { do: 'xp', target: anyone(), amount: pick([10, 1e9]) },
      { do: 'check', by: anyone(), accept: true, certain: upTo(2) > 1 },
      { do: 'reorder', target: anyone(), before: anyone() },
      { do: 'initiative', sides: state.fight?.sides.toReversed() ?? [] },
      { do: 'drop', by: keeper?.id ?? by, ability: keeper?.maintaining[0].ability ?? 'Empathy' },
      { do: 'edit', target: anyone(), set: pick([sheet(), ...sets]) },
      { do: 'edit', target: anyone(), clear: ['weapon'] },
      state.combatants.length > 9 ? { do: 'remove', target: [anyone(), by] } : { do: 'add', combatants: [sheet()] },
    ]);
  }

  function commit(parts, entry, through = [parts.state]) {
    const { campaign } = versions[at];
    if (entry.events.length === 0 && isDeepStrictEqual(campaign, { ...campaign, ...parts })) return;
    const game = { rules: loadRules(parts.rules ?? campaign.rules), state: campaign.state };
    const learnt = parts.state && {
      known: witnessed(
        { ...game, known: campaign.known ?? recalled({ ...game, rules: loadRules(campaign.rules) }, start.log) },
        entry.events,
        through,
      ),
    };
    versions.length = ++at;
    versions.push({ campaign: { ...campaign, ...parts, ...learnt }, entry: { clock: campaign.state.clock, ...entry } });
    earliest = Math.max(earliest, at - UNDO_DEPTH);
  }

  function travel(by: number) {
    at = Math.min(Math.max(at + by, earliest), versions.length - 1);
    return { travel: by };
  }

  /** Makes up an action and takes it. */
  function next() {
    const { campaign } = versions[at];
    const kind = upTo(20);
    if (kind <= 2) return travel(pick([-1, -1, -3, 1, 2]));
    if (kind === 3) {
      const rules = pick(houses);
      const { state, events } = underNewRules(loadRules(campaign.rules), loadRules(rules), campaign.state, dice);
      commit({ rules, state }, { events, note: 'Rules.' });
      return { rules };
    }
    if (kind <= 5) {
      const part = pick(['foes', 'encounters']);
      const items = Array.from({ length: pick([0, 1, 1, 3]) }, () => ({
        id: `id${ids++}`,
        ...(part === 'foes' ? { sheet: sheet() } : { name: 'Ambush', notes: 'a\nb', combatants: [sheet()] }),
      }));
      const splice = [upTo(campaign[part].length + 1) - 1, upTo(3) - 1, ...items];
      commit({ [part]: campaign[part].toSpliced(...splice) }, { events: [], note: 'Lists.' });
      return { part, splice };
    }
    const rules = loadRules(campaign.rules);
    const step = randomStep(rules, campaign.state);
    // The store would pass turns with dice of its own, so it is given these.
    const played = [];
    for (const each of [...passesOwed(rules, campaign.state, step), step])
      played.push(apply(rules, played.at(-1)?.state ?? campaign.state, each, dice));
    if (!played.at(-1).ok) return { step, refused: true };
    const lost = () => lostTurn(rules, played.at(-1).state, [step]);
    while (lost()) played.push(apply(rules, played.at(-1).state, lost(), dice));
    const through = played.map(({ state }) => state);
    commit({ state: through.at(-1) }, { events: played.flatMap(({ events }) => events) }, through);
    taken.add(step.do);
    return { step: played.map((each) => each.step) };
  }

  const now = () => ({
    campaign: versions[at].campaign,
    log: [...start.log, ...versions.slice(1, at + 1).map(({ entry }) => entry)],
  });
  /** A campaign opened from a file has nothing to undo or redo. */
  function reopen() {
    earliest = at;
    versions.length = at + 1;
  }
  return { next, travel, reopen, now, taken };
}
