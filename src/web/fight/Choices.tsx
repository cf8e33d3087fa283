import type { ReactNode } from 'react';
import { limits } from '../../base/limits.ts';
import type { AttackMode } from '../../rules/data/ruleset.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import type { Step } from '../../rules/steps/steps.ts';
import { take } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.ts';
import { AbilityDialog } from './AbilityDialog.tsx';
import { AbilityButton, AttackButton, DefenseButton, Key } from './OfferButtons.tsx';
import { type Offer, offersTo } from './offers.ts';
import { TargetOptions } from './TargetOptions.tsx';
import { type Attention, cycled } from './use-attention.ts';
import { useTurnState } from './use-turn-state.ts';

interface Props {
  readonly actor: Standing;
  readonly attention: Attention;
  readonly saveModifier: number;
  onSaveModifier(modifier: number): void;
  onAim(mode: AttackMode, at: string): void;
}

/** All that the one acting can do, and why they cannot do the rest. */
export function Choices({ actor, attention, saveModifier, onSaveModifier, onAim }: Props): ReactNode {
  const table = useTable();
  const { target, targets, setTarget } = attention;
  const [asking, ask] = useTurnState<Offer | null>(actor.id, null);
  const offers = offersTo(table, actor, target, saveModifier);
  const held = (...actions: Offer['do'][]): Offer[] =>
    offers.filter((offer) => actions.includes(offer.do) && !offer.lacking);
  const [attacks, defenses, abilities] = [held('attack', 'strike'), held('defend'), held('use')];
  const helpless = offers.find(({ refusal }) => refusal?.code === 'dazed' || refusal?.code === 'out');
  const forcesSave = table.rules.attackModes.some(
    ({ name, effect }) => effect !== 'none' && actor.attackModes.includes(name),
  );

  const stepOf = ({ do: action, name }: Offer): Step => {
    const by = actor.id;
    if (action === 'attack') return { do: action, by, mode: name, target: target?.id, saveModifier };
    if (action === 'strike') return { do: action, by, target: target!.id };
    if (action === 'use') return { do: action, by, ability: name };
    if (action === 'act') return { do: action, by, action: name, target: target?.id };
    if (action === 'advance') return { do: action, by, target: target!.id };
    return action === 'defend' ? { do: action, by, mode: name } : { do: action, by };
  };
  const choose = (offer: Offer): void => {
    const cone = table.rules.attackModes.find(({ name, cone }) => cone && offer.do === 'attack' && name === offer.name);
    if (offer.why) toast(offer.why, 'problem');
    else if (cone) onAim(cone, target!.id);
    else if (offer.warning || offer.do === 'use') ask(offer);
    else if (offer.do !== 'defend' || offer.name !== actor.defense) void take(stepOf(offer));
  };
  useShortcuts({
    ...Object.fromEntries(offers.map((offer) => [offer.key, () => choose(offer)])),
    a: abilities[0] && (() => choose(abilities.find(({ why }) => !why) ?? abilities[0]!)),
    t: target && (({ shiftKey }) => setTarget(cycled(targets, target, shiftKey ? -1 : 1)!.id)),
  });

  const buttons = (label: string, list: Offer[], Kind: typeof AttackButton): ReactNode =>
    list.length > 0 && (
      <fieldset className="offers">
        <legend className="eyebrow">{label}</legend>
        {list.map((offer) => (
          <Kind key={`${offer.do} ${offer.name}`} offer={offer} actor={actor} onChoose={choose} />
        ))}
      </fieldset>
    );
  return (
    <>
      <div key={`${table.standings.round} ${actor.id}`} className="turn-body">
        {helpless ? (
          <p className="problem">{helpless.why}</p>
        ) : (
          <>
            {target && attacks.length > 0 && (
              <div className="target">
                <SelectField label="Target" value={target.id} onChange={(event) => setTarget(event.target.value)}>
                  <TargetOptions actor={actor} among={targets} />
                </SelectField>
                {forcesSave && (
                  <NumberField
                    label="Save ±"
                    title="A situational modifier, added to any save that the attack forces"
                    placeholder="0"
                    min={-limits.bonus}
                    max={limits.bonus}
                    defaultValue={saveModifier || ''}
                    onChange={(event) => onSaveModifier(Number(event.target.value) || 0)}
                  />
                )}
                <MarginBar of={target} />
              </div>
            )}
            {buttons('Attack', attacks, AttackButton)}
            {buttons('Defense, which takes no action', defenses, DefenseButton)}
            {buttons('Abilities', abilities, AbilityButton)}
            {actor.notes && <p className="soft">{actor.notes}</p>}
            <Lacking offers={offers.filter(({ lacking }) => lacking)} />
          </>
        )}
      </div>
      <div className="turn-foot">
        {held('wait', 'pass').map(
          (offer) =>
            !offer.why && (
              <Button
                key={offer.do}
                kind={helpless ? 'primary' : 'plain'}
                aria-keyshortcuts={offer.key}
                onClick={() => choose(offer)}
              >
                {offer.name} <Key name={offer.key!} />
              </Button>
            ),
        )}
      </div>
      {asking?.do === 'use' ? (
        <AbilityDialog
          actor={actor}
          attention={attention}
          offers={abilities}
          first={asking.name}
          onClose={() => ask(null)}
        />
      ) : (
        asking && <CostWarning offer={asking} step={stepOf(asking)} onClose={() => ask(null)} />
      )}
    </>
  );
}

function Lacking({ offers }: { offers: readonly Offer[] }): ReactNode {
  if (offers.length === 0) return null;
  return (
    <details className="lacking">
      <summary>What else is unavailable, and why</summary>
      <ul>
        {offers.map((offer) => (
          <li key={`${offer.do} ${offer.name}`}>{offer.why}</li>
        ))}
      </ul>
    </details>
  );
}

function CostWarning({ offer, step, onClose }: { offer: Offer; step: Step; onClose(): void }): ReactNode {
  const goAhead = (): void => {
    onClose();
    void take(step);
  };
  return (
    <Dialog title="This cost fells its user" onClose={onClose}>
      <Form
        submit={`Use ${offer.name} anyway`}
        onSubmit={goAhead}
        actions={<Button onClick={onClose}>Think again</Button>}
      >
        <p>{offer.warning}</p>
      </Form>
    </Dialog>
  );
}
