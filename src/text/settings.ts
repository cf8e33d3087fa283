import type { Ruleset } from '../rules/data/ruleset.ts';
import { type About, type Settings, settings } from '../rules/data/settings.ts';

export interface SettingInForce extends About {
  readonly name: keyof Settings;
  readonly value: string | number;
  readonly default: string | number;
  /** Whether a house rule has moved it from its default. */
  readonly changed: boolean;
}

export function settingsInForce({ house }: Ruleset): SettingInForce[] {
  return (Object.keys(settings) as (keyof Settings)[]).map((name) => {
    const setting = settings[name];
    const value = house[name] ?? setting.default;
    return { name, ...setting, value, changed: value !== setting.default };
  });
}
