import './experience.css';
import { ChevronsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { grouped, possessive } from '../../base/words.ts';
import type { Standing } from '../../rules/steps/standing.ts';
import { explainFigures } from '../../text/figures.ts';
import { useTable } from '../store/table.ts';
import { Button } from '../ui/Button.tsx';
import { Explained } from '../ui/Explained.tsx';
import { LevelUpDialog } from './LevelUpDialog.tsx';

export function Experience({ of }: { of: Standing }): ReactNode {
  const { rules } = useTable();
  const [rising, setRising] = useState(false);
  const ready = of.xp >= of.xpForNextLevel;
  return (
    <div className="experience">
      <div>
        <p>
          <b>{grouped(of.xp)} XP</b> of{' '}
          <Explained why={explainFigures(rules, of).xpForNextLevel}>{grouped(of.xpForNextLevel)}</Explained> for level{' '}
          {of.level + 1} {ready && <span className="tag psi">enough</span>}
        </p>
        <progress aria-label={`${possessive(of.name)} XP`} value={of.xp} max={of.xpForNextLevel} />
      </div>
      <Button kind={ready ? 'primary' : 'plain'} icon={ChevronsUp} onClick={() => setRising(true)}>
        Level up
      </Button>
      {rising && <LevelUpDialog of={of} onClose={() => setRising(false)} />}
    </div>
  );
}
