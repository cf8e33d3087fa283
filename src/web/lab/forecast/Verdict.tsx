import type { ReactNode } from 'react';
import { counted, grouped, listed, percent, span, winning } from '../../../base/words.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import type { Interval } from '../../../lab/simulation/statistics.ts';
import { type Outcome, Outcomes } from '../parts/Outcomes.tsx';

const NO_BREAK = '\u00a0';

/** Each side's chance, and the length of the fight. */
export function Verdict({ result }: { result: SimulationResult }): ReactNode {
  const { trials, win, winInterval, draw, drawInterval, unfinished, maxRounds, rounds, combatants } = result;
  const outcome = (name: string, chance: number, interval: Interval): Outcome => ({
    name,
    chance,
    figure: percent(chance),
    lines: [
      `95% interval: ${span(interval).replaceAll(' ', NO_BREAK)}`,
      ...(chance === 0 ? [`0 of ${grouped(trials)}, which is not to say impossible`] : []),
      ...(chance === 1 ? [`All ${grouped(trials)}, which is not to say certain`] : []),
    ],
  });
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const outcomes = sides.map((side) => outcome(winning(side), win[side]!, winInterval[side]!));
  const unarmed = combatants.filter((each) => each.unarmed).map(({ name }) => name);
  const usually = [...new Set([rounds.p5, rounds.p95])].map(grouped).join(' to ');
  return (
    <>
      <Outcomes outcomes={draw > 0 ? [...outcomes, outcome('Draw', draw, drawInterval)] : outcomes} />
      <p>
        It takes <b>{rounds.mean.toFixed(1)} rounds</b> on average: {usually} in nine fights of ten, and{' '}
        {grouped(rounds.most)} at most.
        {draw > unfinished && ' A fight is drawn when everyone is out, or nobody can do any more harm.'}
        {unfinished > 0 &&
          ` ${percent(unfinished)} were stopped at ${counted(maxRounds, 'round')}, and count as draws.`}
      </p>
      {unarmed.length > 0 && (
        <p>
          <b>
            With no weapon and no attack mode, {unarmed.length > 6 ? `${unarmed.length} combatants` : listed(unarmed)}{' '}
            never attacked.
          </b>{' '}
          If that is wrong, edit them and add a weapon.
        </p>
      )}
    </>
  );
}
