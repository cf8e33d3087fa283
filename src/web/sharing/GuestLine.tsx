import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { type GuestRow, host } from './session.ts';

export function needsTheGm({ admitted, request }: GuestRow): boolean {
  return !admitted || request?.status === 'asked' || request?.status === 'held';
}

/** Someone who has joined or wants to, with whatever they are waiting for. */
export function GuestLine({ guest, more = 0 }: { guest: GuestRow; more?: number }): ReactNode {
  const { phone, name, character, plays, admitted, present, request } = guest;
  const who = <bdi>{name || (character ? 'A player' : 'A screen')}</bdi>;
  const line = (words: ReactNode, note: ReactNode, ...buttons: [label: string, press: () => void][]): ReactNode => (
    <div className="guest">
      <p>
        <b>{words}</b> <small>{note}</small> {more > 0 && <small>{more} more to answer</small>}
      </p>
      {buttons.map(([label, press], place) => (
        <Button key={label} kind={place > 0 ? 'primary' : 'plain'} onClick={press}>
          {label}
        </Button>
      ))}
    </div>
  );
  const putOut = (): void => host.putOut(phone);

  if (!admitted)
    return line(
      <>
        {who} asks to {character ? `play ${plays ?? ''}` : 'watch'}
      </>,
      host.playerOf(character) && 'In place of the phone that has that seat',
      ['Turn away', putOut],
      ['Let in', () => host.letIn(phone)],
    );
  if (!request || !needsTheGm(guest))
    return line(
      <>
        {who} {character ? `plays ${plays ?? ''}` : 'watches'}
      </>,
      present ? 'In touch' : 'Out of touch',
      ['Put out', putOut],
    );
  const refuse = (): void => host.decide(phone, request, false);
  if (request.status === 'held')
    return line(request.summary, 'It will be taken once the hidden have had their turn', ['Refuse', refuse]);
  const typed = request.step.dice?.map((die) => (typeof die === 'number' ? die : die.total)).join(', ');
  return line(
    request.summary,
    typed && `Dice typed in: ${typed}`,
    ['Refuse', refuse],
    ['Approve', () => host.decide(phone, request, true)],
  );
}
