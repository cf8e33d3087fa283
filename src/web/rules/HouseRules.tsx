import { Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { preset } from '../../report/preset.ts';
import type { Branch } from '../../rules/data/house-paths.ts';
import { attackModeSettings, attackModes, defenseModeSettings, defenseModes } from '../../rules/data/modes.ts';
import type { About } from '../../rules/data/settings.ts';
import { describeAttackMode, describeDefenseMode, HOUSE_RULE } from '../../text/modes.ts';
import { settingsInForce } from '../../text/settings.ts';
import { adopting, changedBy } from '../lab/bench/draft.ts';
import { changeRules } from '../store/actions.ts';
import { useTable } from '../store/table.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { reporting } from '../ui/toast.ts';
import { ModeDialog } from './ModeDialog.tsx';
import { Setting } from './Setting.tsx';

export function HouseRules(): ReactNode {
  const { rules } = useTable();
  const changed = Object.keys(rules.house).some((key) => key !== 'abilities');
  const resetAll = (): Promise<void> => changeRules('The house rules are reset.', ({ abilities }) => ({ abilities }));
  const adoptPreset = (): Promise<void> =>
    changeRules(`The preset ${preset.name} is adopted.`, (house) => adopting(preset.house, house));
  return (
    <>
      <div className="section-head">
        <p className="soft">A change holds for this campaign from the moment you make it, and can be undone.</p>
        <Button disabled={!changed} onClick={() => reporting(resetAll)}>
          Reset all
        </Button>
      </div>
      <div className="section-head">
        <p className="soft">
          <b>{preset.name}.</b> {preset.description}
        </p>
        <Button disabled={changedBy(preset.house, rules.house).length === 0} onClick={() => reporting(adoptPreset)}>
          Adopt the playtest’s preset
        </Button>
      </div>
      <div className="columns">
        <Modes
          title="Attack modes"
          branch="attackModes"
          modes={attackModes}
          settings={attackModeSettings}
          effects={rules.attackModes.map((mode) => describeAttackMode(rules, mode))}
        />
        <Modes
          title="Defense modes"
          branch="defenseModes"
          modes={defenseModes}
          settings={defenseModeSettings}
          effects={rules.defenseModes.map(describeDefenseMode)}
        />
      </div>
      <section>
        <h2 className="ruled">Settings</h2>
        <ul className="settings">
          {settingsInForce(rules).map((setting) => (
            <Setting
              key={setting.name}
              path={[setting.name]}
              name={setting.label}
              about={setting}
              standard={setting.default}
            />
          ))}
        </ul>
      </section>
    </>
  );
}

interface ModesProps<Mode> {
  readonly title: string;
  readonly branch: Branch;
  readonly modes: Readonly<Record<string, Mode>>;
  readonly settings: Readonly<Record<keyof Mode & string, About>>;
  /** What each does under the rules in force. */
  readonly effects: readonly string[];
}

function Modes<Mode>({ title, branch, modes, settings, effects }: ModesProps<Mode>): ReactNode {
  const inForce = useTable().rules[branch];
  const [editing, setEditing] = useState<{ name?: string } | null>(null);
  const attack = branch === 'attackModes';
  return (
    <section>
      <h2 className="ruled">{title}</h2>
      {Object.entries(modes).map(([name, mode], index) => (
        <details key={name} className="mode-settings">
          <summary>
            {name} {inForce[index]!.origin === 'changed' && <span className="tag psi">house rule</span>}{' '}
            <small>{effects[index]}</small>
          </summary>
          <ul>
            {Object.entries<About>(settings).map(([field, about]) => (
              <Setting
                key={field}
                path={[branch, name, field]}
                name={`${name}: ${about.label}`}
                about={about}
                standard={mode[field as keyof Mode]}
              />
            ))}
          </ul>
          {attack && (
            <Button kind="quiet" icon={Pencil} onClick={() => setEditing({ name })}>
              Give {name} a save and a condition
            </Button>
          )}
        </details>
      ))}
      {inForce.map(
        ({ name, origin }, index) =>
          origin === 'added' && (
            <div key={name} className="added-mode">
              <p>
                <b>{name}</b> <span className="tag psi">{HOUSE_RULE}</span> <small>{effects[index]}</small>
              </p>
              <IconButton icon={Pencil} label={`Edit ${name}`} onClick={() => setEditing({ name })} />
            </div>
          ),
      )}
      <Button className="add-mode" icon={Plus} onClick={() => setEditing({})}>
        New {attack ? 'attack' : 'defense'} mode
      </Button>
      {editing && <ModeDialog branch={branch} name={editing.name} onClose={() => setEditing(null)} />}
    </section>
  );
}
