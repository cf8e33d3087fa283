import { expect, test } from 'vitest';
import { fight, grub, ilsa } from '../../../tests/support/table.ts';
import { ordinary } from '../../rules/mechanics/action.ts';
import { standings } from '../../rules/steps/standing.ts';
import { turnOffers } from './turn-offers.ts';

test('an action with too many ways for odds is offered without them', () => {
  const sick = (ac) => ({ inflicts: { name: 'Sick', rounds: '1d100', ac } });
  const weapon = { ...sick(-1), speed: 20, and: [{ name: 'Tail', ...sick(-2) }] };
  const { rules, state } = fight([ilsa({ weapon }), grub()]);
  const [actor, target] = standings(rules, state).combatants;
  const offers = turnOffers({ rules, campaign: { state } }, actor, { target }, ordinary);
  expect(offers.find((offer) => offer.do === 'strike')).toMatchObject({
    odds: undefined,
    why: null,
    press: [{ do: 'strike', target: target.id }],
  });
});
