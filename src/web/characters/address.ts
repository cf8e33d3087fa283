import { go } from '../shell/route.ts';
import { table } from '../store/table.ts';

export function addressOf(id: string): string {
  return `characters/${encodeURIComponent(id.replace('#', ''))}`;
}

export function goToNewest(): void {
  go(addressOf(table().campaign.state.combatants.at(-1)!.id));
}
