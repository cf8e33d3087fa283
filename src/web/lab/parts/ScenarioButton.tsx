import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScenarioInput } from '../../../files/scenario/scenario.ts';
import { writeScenario } from '../../../files/scenario/writer.ts';
import { Button } from '../../ui/Button.tsx';
import { download } from '../../ui/files.ts';

export function ScenarioButton({ name, scenario }: { name: string; scenario(): ScenarioInput }): ReactNode {
  return (
    <Button
      kind="quiet"
      icon={Download}
      onClick={() => download(`${name}.yaml`, writeScenario(scenario()), 'text/yaml')}
    >
      Scenario for the command line
    </Button>
  );
}
