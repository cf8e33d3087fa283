import fc from 'fast-check';
import { defaultRules } from '../../src/index.ts';

const int = (min, max) => fc.integer({ min, max });
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const attackNames = defaultRules.attackModes.map(({ name }) => name);
const defenseNames = defaultRules.defenseModes.map(({ name }) => name);
const each = (names, arbitrary) => some(Object.fromEntries(names.map((name) => [name, arbitrary])));

const houseRules = some({
  roundSeconds: fc.constantFrom(20, 30, 60),
  defenseCost: fc.constantFrom('once', 'per-round'),
  statBonus: fc.constantFrom('microlite74', 'microlite20'),
  fearRounds: fc.constantFrom('1d3', '1d2-1'),
  attackModes: each(
    attackNames,
    some({
      cost: int(0, 3),
      damage: fc.constantFrom('1d4', '2d3', '1d4-1', '0'),
      hpDamage: fc.constantFrom('0', '1d2'),
      unlock: int(1, 4),
    }),
  ),
  defenseModes: each(defenseNames, some({ cost: int(0, 2), bonus: int(1, 8), unlock: int(1, 4) })),
});

export const scriptedTactic = some({
  attack: fc.shuffledSubarray(attackNames, { minLength: 1 }),
  defense: fc.constantFrom(...defenseNames),
  target: fc.constantFrom('random', 'first', 'weakest'),
});

const mind = (maxHp) =>
  fc
    .record({
      hp: int(1, maxHp),
      hurt: fc.constantFrom(0, 0, 1, 2),
      level: int(1, 12),
      mind: int(6, 19),
      cha: int(4, 17),
      abilities: int(0, 9),
      at: fc.option(fc.tuple(int(0, 3), fc.constantFrom(0, 1, 9, 35, 60)), { nil: undefined }),
    })
    .map(({ hurt, ...who }) => ({ ...who, psionicDamage: Math.min(hurt, who.hp) }));

export const duels = (maxHp, tactic) =>
  fc
    .tuple(houseRules, mind(maxHp), mind(maxHp), tactic, tactic, fc.constantFrom(['A', 'B'], ['B', 'A'], undefined))
    .map(([rules, a, b, tacticA, tacticB, initiative]) => ({
      rules,
      initiative,
      combatants: [
        { ...a, name: 'A', side: 'A', tactic: tacticA },
        { ...b, name: 'B', side: 'B', tactic: tacticB },
      ],
    }));

const weapon = fc.record({
  bonus: int(0, 8),
  damage: fc.constantFrom('1d6', '1d4-2'),
  speed: fc.constantFrom(4, 8, 12, 15),
});
const fighter = fc.tuple(
  mind(25),
  some({ weapon, tactic: scriptedTactic, mindless: fc.constantFrom(false, false, true) }),
);

/** Three to seven combatants on two or three sides. */
export const melees = fc
  .tuple(houseRules, fc.constantFrom('once', 'per-round'), int(2, 3), fc.array(fighter, { minLength: 3, maxLength: 7 }))
  .map(([rules, initiativeRoll, sides, all]) => ({
    rules: { ...rules, initiativeRoll },
    combatants: all.map(([who, more], seat) => ({ ...who, ...more, name: `N${seat}`, side: `S${seat % sides}` })),
  }));

const one = fc.constantFrom;
/** Leaves each field out more often than not, so that most of what is made is small enough to read. */
const few = (model, odds = 2) =>
  fc
    .record(
      Object.fromEntries(
        Object.entries(model).map(([field, value]) => [
          field,
          fc.oneof({ arbitrary: fc.constant(undefined), weight: odds }, { arbitrary: value, weight: 1 }),
        ]),
      ),
    )
    .map((fields) => JSON.parse(JSON.stringify(fields)));
const both = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const smallDice = one('1d2', '1d3-2', '2d2', '3');
const saveKind = one('fortitude', 'reflex', 'will', 'presence');
const conditionName = one('Stunned', 'Afraid', 'Slowed', 'Blessed', 'Burning');
const point = fc.tuple(one(0, 2.5, -4, 12), one(0, 1, 9, 35, 200));

const traits = both(
  fc.record({ name: conditionName }),
  few({
    attack: int(-6, 6),
    ac: int(-6, 6),
    psionicAC: int(-6, 6),
    saves: int(-6, 6),
    eachRound: int(-3, 3),
    endsWith: one('attack', 'wound', 'fight'),
  }),
  few({ losesTurns: fc.boolean(), stopsHealing: fc.boolean() }, 3),
);
const lasting = (...counts) => both(traits, one({}, { minutes: 2 }, ...counts.map((rounds) => ({ rounds }))));
export const conditions = lasting(1, 3, '1d2', '1d2-1');
/** What someone is already under. */
export const borneConditions = fc.uniqueArray(lasting(1, 2), { selector: ({ name }) => name, maxLength: 2 });

const harm = few({ psionicDamage: smallDice, damage: smallDice }, 1);
const healing = few({ heal: smallDice, psionicHeal: smallDice }, 1);
const rider = both(
  few({ inflicts: conditions }, 1),
  fc.oneof(fc.constant({}), both(fc.record({ save: saveKind }), few({ onSave: one('full', 'half', 'none') }, 1))),
);
export const effects = both(fc.oneof(harm, healing, both(harm, healing)), rider);

const routine = (dice) => {
  const blow = both(dice, rider, few({ bonus: int(-2, 12) }, 1));
  const next = both(blow, few({ name: one('Bite', 'Tail') }));
  return both(
    blow,
    fc.oneof(
      fc.constant({ times: 2 }),
      fc.record({ and: fc.tuple(next) }),
      fc.record({ and: fc.tuple(both(dice, fc.constant({ times: 2 }))) }),
    ),
  );
};

/** An action with no name. Between them they use every field. */
export const actions = both(
  fc.oneof(both(effects, few({ bonus: int(-2, 12) }, 1)), routine(harm), routine(harm), routine(healing)),
  one({}, {}, {}, { burst: 0 }, { burst: 10 }, { cone: true }),
  few({ cost: int(0, 3), speed: one(0, 8, 12, 15), range: one(0, 5, 40), perDay: int(1, 2), charges: int(0, 2) }),
);

/** A row of an ability table, with no name. */
export const abilities = both(
  fc.record({ dc: int(2, 18) }),
  fc.oneof(
    effects,
    few({ effect: fc.record({ kind: one('heal', 'soothe', 'harm'), dice: smallDice, self: fc.boolean() }) }, 1),
  ),
  fc.oneof(
    fc.constant({}),
    both(fc.record({ upkeep: fc.record({ hp: int(1, 2), minutes: int(1, 3) }) }), few({ meanwhile: traits }, 1)),
  ),
  few(
    {
      range: one('Self', 'Touch', '30 ft', 'Sight'),
      on: one('self', 'other'),
      perDay: int(1, 2),
      oncePerTarget: fc.boolean(),
      mindsOnly: fc.boolean(),
      upToOwnLevel: fc.boolean(),
    },
    3,
  ),
);

/** An attack mode for a house rule to add. */
export const addedModes = both(
  fc.record({ unlock: int(1, 3), cost: int(0, 2), damage: one('0', '1d2', '1d3-2') }),
  few({ hpDamage: smallDice, effect: one('stun', 'fear'), cone: fc.boolean(), range: one(5, 50) }),
  few({ save: saveKind, inflicts: conditions }, 1),
);

const numbered = (stem) => (items) => items.map((item, index) => ({ ...item, name: `${stem} ${index + 1}` }));

const sheetChanges = few({
  level: int(1, 9),
  str: int(3, 18),
  dexBonus: int(-3, 3),
  mind: int(6, 19),
  ac: int(5, 18),
  move: one(0, 10, 90),
  abilities: int(0, 4),
  modes: fc.subarray(['Brain Lock', 'Glass Wall', 'Psionic Blast']),
  mindless: one(false, false, true),
  conditions: borneConditions,
  weapon: actions.filter(({ damage, psionicDamage, inflicts, and }) => damage ?? psionicDamage ?? inflicts ?? and),
});
const creature = both(
  fc.record({ hp: int(1, 25), actions: fc.array(actions, { maxLength: 3 }).map(numbered('Action')) }),
  some({ at: point, abilities: int(1, 4) }),
  few({ psionicDamage: int(0, 3) }),
  sheetChanges,
);

/** Two to five combatants with actions and conditions, under house rules that add modes and replace the abilities. */
export const brawls = fc
  .tuple(
    houseRules,
    few({ initiativeRoll: one('per-round'), freeMove: one(10, 30), reach: one(5) }),
    addedModes,
    fc.array(abilities, { minLength: 4, maxLength: 4 }).map(numbered('Ability')),
    fc.array(creature, { minLength: 2, maxLength: 5 }),
  )
  .map(([house, settings, mode, table, all]) => ({
    rules: {
      ...house,
      ...settings,
      attackModes: { ...house.attackModes, 'Brain Lock': mode },
      defenseModes: { ...house.defenseModes, 'Glass Wall': { unlock: 3, cost: 1, bonus: 5, radius: 10 } },
      abilities: table,
    },
    combatants: all.map((who, seat) => ({ ...who, name: `N${seat}`, side: `S${seat % 2}` })),
  }));

const someone = one('N0', 'N1', 'N2', 'N3');
const several = fc.oneof(someone, fc.array(someone, { minLength: 1, maxLength: 3 }));
const side = one('S0', 'S1', 'S2');
const abilityName = one('Ability 1', 'Ability 2', 'Ability 3', 'Ability 4');
const aimed = both(
  fc.oneof(
    fc.record({ target: someone }),
    few({
      target: several,
      aim: point,
      caught: fc.array(both(fc.record({ target: someone }), few({ distance: int(0, 60) })), { maxLength: 3 }),
    }),
  ),
  few({ modifier: int(-5, 5), saveModifier: int(-5, 5) }),
);
const amount = both(
  fc.record({ target: several, amount: fc.oneof(int(0, 12), smallDice) }),
  few({ psionic: fc.boolean() }, 1),
);
const by = (more = {}) => fc.record({ by: someone, ...more });

/** The fields of each step, for `brawls`. Every step is well formed, and many will be refused. */
export const stepFields = {
  attack: both(by({ mode: one('Mind Thrust', 'Ego Whip', 'Psionic Blast', 'Brain Lock') }), aimed),
  strike: both(by(), aimed),
  act: both(by({ action: one('Action 1', 'Action 2', 'Weapon') }), aimed),
  use: both(by({ ability: abilityName }), aimed),
  advance: by({ target: someone }),
  drop: by({ ability: abilityName }),
  defend: by({ mode: one('Glass Wall', ...defenseNames) }),
  pass: by(),
  wait: by(),
  move: both(by(), some({ to: point })),
  damage: amount,
  heal: amount,
  affect: both(fc.record({ target: several }), effects, few({ saveModifier: int(-5, 5) })),
  save: both(fc.record({ target: several, save: saveKind }), few({ saveModifier: int(-5, 5) })),
  clear: fc.record({ target: several, condition: conditionName }),
  roll: both(fc.record({ roll: smallDice }), few({ label: one('morale') })),
  note: fc.record({ text: one('The torch gutters.') }),
  start: few({ initiative: one(['S1', 'S0']) }),
  end: fc.constant({}),
  check: both(by({ accept: fc.boolean() }), few({ certain: fc.boolean() })),
  levelUp: both(by(), few({ hp: int(0, 4) })),
  xp: fc.record({ target: several, amount: int(0, 99) }),
  rest: some({ hours: int(0, 3), minutes: int(0, 5) }),
  sleep: fc.constant({}),
  add: fc.record({ combatants: fc.tuple(both(creature, fc.record({ name: someone, side }))) }),
  remove: fc.record({ target: someone }),
  edit: both(
    fc.record({ target: several }),
    some({
      set: both(
        sheetChanges,
        few({ hp: int(0, 9), maxHp: int(1, 30), absent: fc.boolean(), side, stunned: int(0, 2) }),
      ),
    }),
    few({ clear: fc.subarray(['weapon', 'at', 'defense', 'dexBonus']) }),
  ),
  reorder: both(fc.record({ target: someone }), some({ before: someone })),
  initiative: fc.record({ sides: one(['S0', 'S1'], ['S1', 'S0'], ['S2', 'S1', 'S0']) }),
};

export const steps = fc.oneof(
  ...Object.entries(stepFields).map(([name, fields]) => fields.map((given) => ({ do: name, ...given }))),
);
