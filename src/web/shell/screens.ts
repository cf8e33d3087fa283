import { Archive, BookOpen, FlaskConical, type LucideIcon, Skull, Swords, Tent, Users } from 'lucide-react';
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
  { path: 'characters', title: 'Characters', icon: Users, load: async () => (await import('../characters/CharactersScreen.tsx')).CharactersScreen },
  { path: 'foes', title: 'Foes', icon: Skull, load: async () => (await import('../foes/FoesScreen.tsx')).FoesScreen },
  { path: 'camp', title: 'Camp', icon: Tent, load: async () => (await import('../camp/CampScreen.tsx')).CampScreen },
  { path: 'lab', title: 'Lab', icon: FlaskConical, load: async () => (await import('../lab/LabScreen.tsx')).LabScreen },
  { path: 'rules', title: 'Rules', icon: BookOpen, load: async () => (await import('../rules/RulesScreen.tsx')).RulesScreen },
  { path: 'storage', title: 'Storage', icon: Archive, load: async () => (await import('../storage/StorageScreen.tsx')).StorageScreen },
  { path: 'campaigns', title: 'Campaigns', load: async () => CampaignsScreen },
  { path: 'player', title: 'Players', load: async () => (await import('../player/PlayerWindow.tsx')).PlayerWindow },
];
