import { type ReactNode, useState } from 'react';
import { findNamed } from '../../base/names.ts';
import { percent } from '../../base/words.ts';
import { abilityOdds } from '../../lab/odds.ts';
import { type Ability, abilityTableNotice } from '../../rules/data/ability-table.ts';
import { type Choice, choices } from '../../rules/steps/choices.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { describeAbility } from '../../text/modes.ts';
import { takeAndTell } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { SelectField } from '../ui/fields.tsx';
import { toast } from '../ui/toast.ts';

export function Abilities({ of }: { of: Standing }): ReactNode {
  const { rules, campaign } = useTable();
  const uses = choices(rules, campaign.state, of.id).filter((choice) => choice.do === 'use');
  return (
    <section>
      <h3>Abilities</h3>
      <ul className="sheet-abilities">
        {uses.map((choice) => (
          <Row key={choice.name} of={of} choice={choice} ability={findNamed(rules.abilities, choice.name)} />
        ))}
      </ul>
      {!rules.house.abilities && <small className="sheet-notice">{abilityTableNotice}</small>}
    </section>
  );
}

function Row({ of, choice, ability }: { of: Standing; choice: Choice; ability: Ability | undefined }): ReactNode {
  const { rules, campaign, standings } = useTable();
  const [asking, setAsking] = useState(false);
  const { name, refusal, warning } = choice;
  const maintained = of.maintaining.includes(name);
  const aimed = ability?.effect && !ability.effect.self;
  const use = (target?: string): Promise<void> => {
    setAsking(false);
    return takeAndTell({ do: 'use', by: of.id, ability: name, target });
  };
  const press = (): void => {
    if (refusal) toast(refusal.message, 'problem');
    else if (aimed || warning) setAsking(true);
    else void use();
  };

  return (
    <li>
      <p>
        <b>{name}</b> {maintained && <span className="tag psi">maintained</span>}{' '}
        <small>{ability ? describeAbility(ability) : refusal?.message}</small>
      </p>
      <p className="soft">{ability?.description}</p>
      {maintained ? (
        <Button aria-label={`Drop ${name}`} onClick={() => takeAndTell({ do: 'drop', by: of.id, ability: name })}>
          Drop
        </Button>
      ) : (
        ability && (
          <Button aria-disabled={refusal !== null} title={refusal?.message} onClick={press}>
            Use <span className="visually-hidden">{name}</span>{' '}
            <span className="psi">{percent(abilityOdds(rules, campaign.state, of.id, name), 0)}</span>
          </Button>
        )
      )}
      {asking && (
        <Dialog title={`Use ${name}`} onClose={() => setAsking(false)}>
          <Form submit="Use it" onSubmit={(data) => use(aimed ? String(data.get('target')) : undefined)}>
            {aimed && (
              <SelectField
                name="target"
                label="On whom"
                required
                defaultValue={ability.effect?.kind === 'harm' ? '' : of.id}
              >
                <option value="" hidden />
                {standings.combatants.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </SelectField>
            )}
            {warning && <p className="problem">{warning}</p>}
          </Form>
        </Dialog>
      )}
    </li>
  );
}
