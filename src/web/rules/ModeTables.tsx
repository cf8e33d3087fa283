import './mode-tables.css';
import type { ReactNode } from 'react';
import type { AttackMode, DefenseMode } from '../../rules/data/ruleset.ts';
import { describeAttackMode, describeDefenseMode, HOUSE_RULE } from '../../text/modes.ts';
import { useTable } from '../store/table.ts';

/** All the modes, with the abilities that each takes, or `only` those that someone already has. */
export function ModeTables({ only }: { only?: readonly string[] }): ReactNode {
  const { rules } = useTable();
  const table = <Mode extends AttackMode | DefenseMode>(
    title: string,
    modes: readonly Mode[],
    describe: (mode: Mode) => string,
  ): ReactNode => (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          {!only && <th className="figure">Abilities</th>}
          <th className="figure">HP</th>
          <th>Effect</th>
        </tr>
      </thead>
      <tbody>
        {modes
          .filter(({ name }) => only?.includes(name) ?? true)
          .map((mode) => (
            <tr key={mode.name}>
              <th scope="row">
                {mode.name} {mode.origin !== 'posts' && <span className="tag psi">{HOUSE_RULE}</span>}
              </th>
              {!only && <td className="figure">{mode.unlock}</td>}
              <td className="figure">{mode.cost}</td>
              <td>{describe(mode)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
  return (
    <div className="mode-tables">
      {table('Attack mode', rules.attackModes, (mode) => describeAttackMode(rules, mode))}
      {table('Defense mode', rules.defenseModes, describeDefenseMode)}
    </div>
  );
}
