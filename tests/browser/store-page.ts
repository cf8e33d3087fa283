// The app's store with no screens, for tests that take more actions than clicks could.

import { writeCampaign } from '../../src/files/campaign/file.ts';
import * as actions from '../../src/web/store/actions.ts';
import * as campaigns from '../../src/web/store/campaigns.ts';
import * as history from '../../src/web/store/history.ts';
import * as saving from '../../src/web/store/saving.ts';
import { table, withWholeLog } from '../../src/web/store/table.ts';

await campaigns.resume();
const exported = async () => writeCampaign(await withWholeLog(table()));
Object.assign(window, { store: { ...actions, ...campaigns, ...history, ...saving, table, exported } });
