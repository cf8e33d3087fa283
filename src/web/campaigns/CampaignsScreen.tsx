import './campaigns.css';
import { type ReactNode, useState } from 'react';
import { credit } from '../../text/credit.ts';
import { useDisk } from '../disk/client.ts';
import { go } from '../shell/route.ts';
import { addCampaign, useClosed } from '../store/campaigns.ts';
import { Button } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { MarginBar } from '../ui/MarginBar.tsx';
import { reporting } from '../ui/toast.ts';
import { CampaignList } from './CampaignList.tsx';
import { emptyCampaign, sampleCampaign } from './starters.ts';
import { importCampaign } from './transfer.ts';

/** The title page: the first thing that a new GM sees, and the way to their other campaigns. */
export function CampaignsScreen(): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  const closed = useClosed();
  const home = useDisk(({ status }) => (status === 'none' ? 'in this browser' : 'on this computer'));
  const open = (work: () => Promise<void>, screen: string): Promise<void> =>
    reporting(async () => {
      await work();
      go(screen);
    }, setProblem);

  return (
    <div className="page title-page">
      <div className="title-block">
        <img src="icon.svg" alt="" width="64" height="64" />
        <h1>Ironwill</h1>
        <p className="lede">Psionics for Microlite75, run at the speed of the table.</p>
      </div>
      <div className="row">
        <Button kind="psionic" onClick={() => open(() => addCampaign(sampleCampaign()), 'fight')}>
          Open the sample fight
        </Button>
        <Button onClick={() => open(() => addCampaign(emptyCampaign()), 'characters')}>Start an empty campaign</Button>
        <FileButton accept=".json,application/json" onFile={(file) => open(() => importCampaign(file), 'fight')}>
          Open a campaign file
        </FileButton>
      </div>
      {(problem ?? closed) && (
        <p className="problem" role="alert">
          {problem ?? closed}
        </p>
      )}
      <CampaignList onOpen={(work) => open(work, 'fight')}>
        <figure className="card stack">
          <MarginBar large of={{ hp: 24, maxHp: 34, psionicDamage: 15, margin: 9, coma: false, down: false }} />
          <figcaption className="soft">
            Psionic damage creeps in from the left. Wounds, and the cost of your own attacks, close in from the right.
            When they cross, you are in a coma.
          </figcaption>
        </figure>
      </CampaignList>
      <p className="colophon">
        <small>
          There is no account: your campaigns stay {home}. {credit}
        </small>
      </p>
    </div>
  );
}
