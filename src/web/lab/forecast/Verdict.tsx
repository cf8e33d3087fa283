import type { ReactNode } from 'react';
import { counted, grouped, listed, percent, winning } from '../../../base/words.ts';
import type { SimulationResult } from '../../../lab/simulation/simulator.ts';
import { Outcomes, sampled } from '../parts/Outcomes.tsx';

/** Each side's chance, and the length of the fight. */
export function Verdict({ result }: { result: SimulationResult }): ReactNode {
  const { trials, win, winInterval, draw, drawInterval, unfinished, maxRounds, rounds, combatants } = result;
  const sides = [...new Set(combatants.map(({ side }) => side))];
  const outcomes = sides.map((side) => sampled(winning(side), win[side]!, winInterval[side]!, trials));
  const unarmed = combatants.filter((each) => each.unarmed).map(({ name }) => name);
  const usually = [...new Set([rounds.p5, rounds.p95])].map(grouped).join(' to ');
  return (
    <>
      <Outcomes outcomes={draw > 0 ? [...outcomes, sampled('Draw', draw, drawInterval, trials)] : outcomes} />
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
            With nothing to attack with, {unarmed.length > 6 ? `${unarmed.length} combatants` : listed(unarmed)} never
            attacked.
          </b>{' '}
          If that is wrong, edit them and add a weapon.
        </p>
      )}
    </>
  );
}
