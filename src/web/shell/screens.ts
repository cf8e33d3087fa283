import { type LucideIcon, Skull, Swords } from 'lucide-react';
import type { ComponentType } from 'react';
import { CampaignsScreen } from '../campaigns/CampaignsScreen.tsx';

export interface Screen {
  /** The first part of its address: "fight" is at #/fight. */
  readonly path: string;
  readonly title: string;
  /** With an icon it is in the navigation. */
  readonly icon?: LucideIcon;
  readonly load: () => Promise<ComponentType>;
}

// biome-ignore format: one line a screen
export const screens: readonly Screen[] = [
  { path: 'fight', title: 'Fight', icon: Swords, load: async () => (await import('../fight/FightScreen.tsx')).FightScreen },
  { path: 'foes', title: 'Foes', icon: Skull, load: async () => (await import('../foes/FoesScreen.tsx')).FoesScreen },
  { path: 'campaigns', title: 'Campaigns', load: async () => CampaignsScreen },
  { path: 'player', title: 'Players', load: async () => (await import('../player/PlayerWindow.tsx')).PlayerWindow },
];
