import type { CombatantInput, ScenarioInput } from '../src/index.ts';

function mirror(who: Omit<CombatantInput, 'name'>): ScenarioInput {
  return { initiative: ['Party', 'Cult'], combatants: ['Party', 'Cult'].map((side) => ({ name: side, side, ...who })) };
}

export const thrust = (hp: number): ScenarioInput =>
  mirror({ hp, mind: 14, abilities: 3, tactic: { attack: 'Mind Thrust' } });

export const best = (hp: number): ScenarioInput => mirror({ hp, mind: 16, level: 11, abilities: 9, tactic: 'best' });

export const whip = (hp: number): ScenarioInput => ({
  combatants: mirror({ hp, mind: 15, level: 6, abilities: 5, tactic: { attack: ['Ego Whip', 'Mind Thrust'] } })
    .combatants,
});

const sword = (bonus: number): CombatantInput['weapon'] => ({ name: 'Sword', bonus, damage: '1d8' });

/** A master, an adept and two guards, with how far each stands from the middle of their line. */
const squad: [Omit<CombatantInput, 'name'>, number][] = [
  [
    {
      level: 11,
      hp: 42,
      mind: 17,
      abilities: 9,
      tactic: { attack: ['Psychic Crush', 'Id Insinuation', 'Mind Thrust'], defense: 'Intellect Fortress' },
    },
    0,
  ],
  [
    {
      level: 7,
      hp: 32,
      mind: 15,
      abilities: 5,
      ac: 12,
      weapon: sword(3),
      tactic: { attack: ['Psionic Blast', 'Ego Whip'] },
    },
    12,
  ],
  [{ level: 7, hp: 40, ac: 16, weapon: sword(7) }, -6],
  [{ level: 7, hp: 40, ac: 16, weapon: sword(7) }, 6],
];

/** Two lines, 25 ft apart, of so many squads each. The guards have the default tactic, as does everyone if `unscripted`. */
export function skirmish(squads: number, unscripted: boolean = false): ScenarioInput {
  const line = (side: string, x: number): CombatantInput[] =>
    Array.from({ length: squads * squad.length }, (_, seat) => {
      const [who, y] = squad[seat % squad.length]!;
      const at = [x, y + 24 * Math.floor(seat / squad.length)] as const;
      return { ...who, name: `${side} ${seat + 1}`, side, at, tactic: unscripted ? undefined : who.tactic };
    });
  return { combatants: [...line('Party', 0), ...line('Cult', 25)] };
}
