import { Split } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { listed } from '../../base/words.ts';
import { isCharacter } from '../../files/campaign/campaign.ts';
import type { Situation } from '../../rules/mechanics/action.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { UseDialog } from '../actions/UseDialog.tsx';
import { take, takeOrThrow } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Form } from '../ui/Form.tsx';
import { allFit } from '../ui/fields.tsx';
import { Key } from '../ui/Key.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { toast } from '../ui/toast.ts';
import { AbilityButton, ActionButton, DefenseButton } from './OfferButtons.tsx';
import { playTurn } from './play-turn.ts';
import { SplitDialog } from './SplitDialog.tsx';
import { FriendPicker, TargetPicker } from './TargetPicker.tsx';
import { focusTurn } from './TurnHead.tsx';
import { type TurnOffer, turnOffers } from './turn-offers.ts';
import { type Attention, cycled } from './use-attention.ts';

interface Props {
  readonly actor: Standing;
  readonly attention: Attention;
  readonly situation: Situation;
  onSituation(situation: Situation): void;
  onAim(offer: TurnOffer): void;
}

type Asking = { readonly about: 'ability' | 'cost' | 'split'; readonly offer: TurnOffer };

/** All that the one acting can do, and why they cannot do the rest. It is made afresh for each turn. */
export function Choices({ actor, attention, situation, onSituation, onAim }: Props): ReactNode {
  const table = useTable();
  const { target, targets, setTarget } = attention;
  const body = useRef<HTMLDivElement>(null);
  const [asking, ask] = useState<Asking | null>(null);
  const offers = turnOffers(table, actor, attention, situation);
  const held = (...steps: TurnOffer['do'][]): TurnOffer[] =>
    offers.filter((offer) => steps.includes(offer.do) && !offer.lacking);
  const actions = held('attack', 'strike', 'act');
  const later = actions.filter(({ refusal }) => refusal?.code === 'wrongSpeed');
  const attacks = actions.filter((offer) => !later.includes(offer) && offer.plan?.hostile);
  const helps = actions.filter((offer) => !later.includes(offer) && !attacks.includes(offer));
  const abilities = held('use');
  const helpless = offers.find(({ refusal }) => refusal?.code === 'dazed' || refusal?.code === 'out');
  const advance = held('advance').filter(() => target?.at && actions.some(({ on, tooFar }) => on === target && tooFar));
  const routines = attacks.filter(({ plan, why }) => !why && !plan?.area && plan!.isRoutine && targets.length > 1);
  const playable = table.standings.round !== null && !isCharacter(actor) && !helpless;

  const choose = (offer: TurnOffer): void => {
    if (offer.why) toast(offer.why, 'problem');
    else if (offer.plan && !allFit(body.current!)) return;
    else if (offer.plan?.area) onAim(offer);
    else if (offer.do === 'use') ask({ about: 'ability', offer });
    else if (offer.warning) ask({ about: 'cost', offer });
    else if (offer.do !== 'defend' || offer.name !== actor.defense) void take(offer.press);
  };
  const split = (offer: TurnOffer): unknown => allFit(body.current!) && ask({ about: 'split', offer });
  useShortcuts({
    ...Object.fromEntries(offers.map((offer) => [offer.key, () => choose(offer)])),
    j: routines[0] && (() => split(routines[0]!)),
    a: abilities[0] && (() => choose(abilities.find(({ why }) => !why) ?? abilities[0]!)),
    t: target && (({ shiftKey }) => setTarget(cycled(targets, target, shiftKey ? -1 : 1)!.id)),
    g: playable ? playTurn : undefined,
    Escape: focusTurn,
  });

  const buttons = (label: string, list: TurnOffer[], Kind: typeof ActionButton, more?: ReactNode): ReactNode =>
    list.length > 0 && (
      <fieldset className="offers">
        <legend className="eyebrow">{label}</legend>
        {list.map((offer) => (
          <Kind key={`${offer.do} ${offer.name}`} offer={offer} actor={actor} onChoose={choose} />
        ))}
        {more}
      </fieldset>
    );
  const splits = routines.map((offer, place) => (
    <Button key={offer.name} kind="quiet" icon={Split} className="offer-split" onClick={() => split(offer)}>
      Split {routines.length > 1 ? offer.name : 'the blows'} among targets {place === 0 && <Key name="j" />}
    </Button>
  ));
  const close = (): void => ask(null);
  return (
    <>
      <div ref={body} className="turn-body" data-shortcuts>
        {helpless ? (
          <p className="problem">{helpless.why}</p>
        ) : (
          <>
            <TargetPicker
              actor={actor}
              attention={attention}
              attacks={attacks}
              situation={situation}
              onSituation={onSituation}
            />
            {buttons('Attack', attacks, ActionButton, splits)}
            <Later offers={later} />
            <FriendPicker actor={actor} attention={attention} helps={helps} />
            {buttons('Other actions', helps, ActionButton)}
            {buttons('Defense, which takes no action', held('defend'), DefenseButton)}
            {buttons('Abilities', abilities, AbilityButton)}
            {actor.notes && <p className="soft">{actor.notes}</p>}
            {(actor.abilities.length > 0 || actions.length === 0) && <Lacking offers={offers} />}
          </>
        )}
      </div>
      <div className="turn-foot">
        {[...advance, ...held('wait', 'pass')].map(
          (offer) =>
            !offer.why && (
              <Button
                key={offer.do}
                kind={helpless ? 'primary' : 'plain'}
                title={
                  offer.do === 'advance' ? `Go straight at ${offer.on?.name}, for up to ${actor.move} ft` : undefined
                }
                aria-keyshortcuts={offer.key}
                onClick={() => choose(offer)}
              >
                {offer.name} <Key name={offer.key!} />
              </Button>
            ),
        )}
        {playable && (
          <Button title="Make the move that the lab would" aria-keyshortcuts="g" onClick={playTurn}>
            Play this turn <Key name="g" />
          </Button>
        )}
      </div>
      {asking?.about === 'ability' && (
        <UseDialog
          actor={actor}
          offers={abilities}
          first={asking.offer.name}
          likely={attention}
          situation={situation}
          onUse={takeOrThrow}
          onClose={close}
        />
      )}
      {asking?.about === 'cost' && <CostWarning offer={asking.offer} onClose={close} />}
      {asking?.about === 'split' && (
        <SplitDialog actor={actor} targets={targets} offer={asking.offer} situation={situation} onClose={close} />
      )}
    </>
  );
}

function Later({ offers }: { offers: readonly TurnOffer[] }): ReactNode {
  if (offers.length === 0) return null;
  const speeds = [...new Set(offers.map(({ plan }) => plan!.speed))].sort((a, b) => b - a);
  const at = (speed: number): string => listed(offers.flatMap(({ name, plan }) => (plan!.speed === speed ? name : [])));
  return <small>Wait for {speeds.map((speed) => `${at(speed)}, at Strike Speed ${speed}`).join('; ')}.</small>;
}

function Lacking({ offers }: { offers: readonly TurnOffer[] }): ReactNode {
  const lacking = offers.filter((offer) => offer.lacking);
  if (lacking.length === 0) return null;
  return (
    <details className="lacking">
      <summary>What else is unavailable, and why</summary>
      <ul>
        {lacking.map((offer) => (
          <li key={`${offer.do} ${offer.name}`}>{offer.why}</li>
        ))}
      </ul>
    </details>
  );
}

function CostWarning({ offer, onClose }: { offer: TurnOffer; onClose(): void }): ReactNode {
  const goAhead = (): void => {
    onClose();
    void take(offer.press);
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
