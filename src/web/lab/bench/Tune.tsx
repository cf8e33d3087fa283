import { Search } from 'lucide-react';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { listed, winning } from '../../../base/words.ts';
import type { Encounter } from '../../../lab/encounter.ts';
import { asItStands } from '../../../lab/formation.ts';
import { canTune, usualDials } from '../../../lab/tune/dials.ts';
import type { Target } from '../../../lab/tune/targets.ts';
import type { HouseRules } from '../../../rules/data/ruleset.ts';
import { modesHeld } from '../../../rules/state/stats.ts';
import { marked } from '../../../text/modes.ts';
import { useTable } from '../../store/table.ts';
import { Button } from '../../ui/Button.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { WholeField } from '../../ui/WholeField.tsx';
import { duelOf, usePairing } from '../duel/duelists.ts';
import { MatchupPicker } from '../forecast/MatchupPicker.tsx';
import type { InputOf } from '../work/jobs.ts';
import { dialsIn, useDraft } from './draft.ts';
import { fightsOf, startOf } from './fights.ts';
import { Tuned } from './Tuned.tsx';

const DUEL = 'duel';
const usualBounds = { share: [10, 100], win: [45, 55], rounds: [3, 5] } as const;

interface Aim extends Pick<Target, 'measure' | 'of'> {
  readonly title: string;
}

/** Asks for a target and the numbers that may move. A search takes a while, so it starts only on request. */
export function Tune(): ReactNode {
  const table = useTable();
  const { rules, campaign } = table;
  const pairing = usePairing();
  const draft = useDraft();
  const [chosen, setChosen] = useState({ fight: DUEL, aim: '', movable: '' });
  const [typed, setTyped] = useState<{ aim: string; bounds: readonly [number, number] }>();
  const [asked, setAsked] = useState<InputOf<'tune'>>();

  const duel = { id: DUEL, title: `The duel of ${listed(pairing.duelists.map(({ name }) => name))}` };
  const fights = [duel, ...fightsOf(table)];
  const { id } = fights.find((each) => each.id === chosen.fight) ?? duel;
  const fight = useMemo(
    () =>
      id === DUEL ? duelOf(rules, pairing) : { encounter: { rules, state: startOf(rules, campaign, id) }, options: {} },
    [rules, pairing, campaign, id],
  );
  const aims = aimsIn(fight.encounter);
  const { title, measure, of } = aims.find((each) => each.title === chosen.aim) ?? aims[0]!;
  const [least, most] = typed?.aim === title ? typed.bounds : usualBounds[measure];
  const movables = movablesOf(draft, rules.house);
  const movable = movables.has(chosen.movable) ? chosen.movable : [...movables.keys()][0]!;
  const [unit, scale] = measure === 'rounds' ? ['', 1] : [', %', 100];

  const search = (event: FormEvent): void => {
    event.preventDefault();
    const targets = [
      { measure, of, least: least / scale, most: measure !== 'rounds' && most === 100 ? undefined : most / scale },
    ];
    setAsked({ encounter: fight.encounter, options: { ...fight.options, targets, move: movables.get(movable) } });
  };
  const choice = (label: string, key: 'aim' | 'movable', value: string, titles: readonly string[]): ReactNode => (
    <SelectField
      label={label}
      className="wide-choice"
      value={value}
      onChange={({ target }) => setChosen({ ...chosen, [key]: target.value })}
    >
      {titles.map((each) => (
        <option key={each} value={each}>
          {each}
        </option>
      ))}
    </SelectField>
  );
  return (
    <section className="stack" aria-label="Tune">
      <form className="stack" onSubmit={search}>
        <MatchupPicker matchups={fights} value={id} onChange={(to) => setChosen({ ...chosen, fight: to })}>
          {choice('It may move', 'movable', movable, [...movables.keys()])}
        </MatchupPicker>
        <div className="lab-controls">
          {choice(
            'Target',
            'aim',
            title,
            aims.map((each) => each.title),
          )}
          <WholeField
            label={`At least${unit}`}
            min={0}
            max={100}
            value={least}
            onChange={(to) => setTyped({ aim: title, bounds: [to, most] })}
          />
          <WholeField
            label={`At most${unit}`}
            min={0}
            max={100}
            value={most}
            onChange={(to) => setTyped({ aim: title, bounds: [least, to] })}
          />
          <Button type="submit" icon={Search}>
            Find the smallest change
          </Button>
        </div>
      </form>
      {asked?.encounter.rules === rules ? (
        <Tuned asked={asked} />
      ) : (
        <p className="soft">
          It starts from the rules in force. To choose the numbers that may move, put them on the bench first. The two
          duelists and their distance are set in the <a href="#/lab/duel">duel explorer</a>.
        </p>
      )}
    </section>
  );
}

function aimsIn({ rules, state }: Encounter): Aim[] {
  const { combatants } = asItStands(state).state;
  const held = rules.attackModes.filter((mode) => combatants.some((who) => modesHeld([mode], who).length > 0));
  return [
    ...(held.length > 1 ? [{ measure: 'share', title: 'Each attack mode’s share' } as const] : []),
    ...held.map(({ name }): Aim => ({ measure: 'share', of: name, title: `The share of ${marked(rules, name)}` })),
    ...[...new Set(combatants.map(({ side }) => side))].map((of): Aim => ({ measure: 'win', of, title: winning(of) })),
    { measure: 'rounds', title: 'Rounds' },
  ];
}

/** By title. The numbers on the bench come first, since whoever put them there has them in mind. */
function movablesOf(draft: HouseRules, house: HouseRules): Map<string, readonly string[]> {
  const benched = dialsIn(draft, house)
    .filter(({ about }) => canTune(about.range))
    .map(({ path }) => path.slice(-2).join('.'));
  return new Map([
    ...(benched.length > 0 ? [['The numbers on the bench', benched] as const] : []),
    ['Each attack’s HP and damage', usualDials],
    ['Each attack’s HP', ['attacks.cost']],
    ['Each attack’s damage', ['attacks.damage']],
    ['Each defense’s HP and Psionic AC', ['defenses.cost', 'defenses.bonus']],
  ]);
}
