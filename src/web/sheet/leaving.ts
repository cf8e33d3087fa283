import { isCharacter } from '../../files/campaign/campaign.ts';
import type { Combatant } from '../../rules/state/state.ts';
import type { Step } from '../../rules/steps/steps.ts';

/** Takes them out of the fight. A foe is a copy, and goes. A character's sheet is the only one, so they sit out. */
export function leaving(combatants: readonly Pick<Combatant, 'id' | 'side'>[]): Step[] {
  const characters = combatants.filter(isCharacter).map(({ id }) => id);
  const foes = combatants.filter((each) => !isCharacter(each)).map(({ id }) => id);
  const steps: Step<'edit' | 'remove'>[] = [
    { do: 'edit', target: characters, set: { absent: true } },
    { do: 'remove', target: foes },
  ];
  return steps.filter(({ target }) => target.length > 0);
}
