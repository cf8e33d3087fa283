import { parts } from '../../base/words.ts';
import { conditionsOf } from '../../text/actions.ts';
import './conditions.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { duration, midSentence, possessive } from '../../base/words.ts';
import type { ConditionEnd } from '../../rules/data/action.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { overwhelmed } from '../../rules/state/coma.ts';
import type { Standing, StandingCondition } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { aliasOf } from '../../seats/acquaintance.ts';
import { describeBorne, describeTraits } from '../../text/actions.ts';
import { take } from '../store/actions.ts';
import { gameOf, useTable } from '../store/table.ts';

/** Whatever ails someone, in a word or two each, for a heading or a link. */
export function ConditionNames({ of }: { of: Standing }): ReactNode {
  return [...conditionsOf(of), ...(of.hidden ? ['hidden'] : [])].map((condition) => (
    <span key={condition}>
      {' '}
      <span className="tag">{condition}</span>
    </span>
  ));
}

/** What ails or sets someone apart, and when it ends. A cross ends it now. */
export function Conditions({ of, waiting }: { of: Standing; waiting?: boolean }): ReactNode {
  const table = useTable();
  const { rules } = table;
  const { id: target, name } = of;
  const alias = aliasOf(gameOf(table).known, of);
  const whose = possessive(name);
  const lift: Ending = [`Lift ${whose} coma`, { do: 'edit', target, set: { coma: false } }];
  return (
    <p className="conditions">
      {of.coma && (
        <Tag tone="danger" ending={overwhelmed(of.hp, of.psionicDamage) ? undefined : lift}>
          coma · until {of.mayWake ? '' : 'HP are above psionic damage, and then '}a WILL save, tried hourly
        </Tag>
      )}
      {of.down && <Tag tone="danger">down · until healed</Tag>}
      {of.conditions.map((each) => (
        <Tag
          key={each.name}
          tone={each.losesTurns ? 'danger' : undefined}
          title={describeTraits(each)}
          ending={[`Clear ${midSentence(each.name)} from ${name}`, { do: 'clear', target, condition: each.name }]}
        >
          {describeBorne(each)} · {endOf(rules, each)}
        </Tag>
      ))}
      {of.maintaining.map((ability) => (
        <Tag key={ability} tone="psi" ending={[`Drop ${whose} ${ability}`, { do: 'drop', by: target, ability }]}>
          {ability}
        </Tag>
      ))}
      {of.absent && <Tag ending={[`Bring ${name} back`, { do: 'edit', target, set: { absent: false } }]}>absent</Tag>}
      {of.hidden && <Tag>hidden</Tag>}
      {alias && <Tag>“{alias}” to the players</Tag>}
      {of.mindless && <Tag>mindless</Tag>}
      {waiting && <Tag>waiting</Tag>}
    </p>
  );
}

const earlyEnds: Record<ConditionEnd, string> = { attack: 'attacking', wound: 'wounded', fight: 'the fight ends' };

function endOf({ roundSeconds }: Ruleset, { rounds, through, endsWith }: StandingCondition): string {
  if (rounds === null) return `until ${endsWith ? earlyEnds[endsWith] : 'cleared'}`;
  const time = through === null ? `for ${duration(rounds * roundSeconds)}` : `through round ${through}`;
  return parts([time, endsWith && endsWith !== 'fight' && `or until ${earlyEnds[endsWith]}`], ', ');
}

type Ending = readonly [label: string, step: Step];

interface TagProps {
  readonly tone?: 'danger' | 'psi';
  readonly title?: string;
  readonly ending?: Ending;
  readonly children: ReactNode;
}

function Tag({ tone, title, ending, children }: TagProps): ReactNode {
  return (
    <span className={`tag ${tone ?? ''}`} title={title}>
      <span>{children}</span>
      {ending && (
        <button type="button" aria-label={ending[0]} title={ending[0]} onClick={() => take(ending[1])}>
          <X size={14} aria-hidden />
        </button>
      )}
    </span>
  );
}
