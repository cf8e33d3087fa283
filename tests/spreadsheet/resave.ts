// Remakes the fixtures with a real LibreOffice: npx tsx tests/spreadsheet/resave.ts

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FOLDER, ways } from './ways.ts';

const codes = (signs: string) => [...signs].map((sign) => sign.charCodeAt(0)).join('/');
const files = readdirSync(join(FOLDER, 'opened')).map((file) => join(FOLDER, 'opened', file));
const profile = mkdtempSync(join(tmpdir(), 'ironwill-calc-'));
mkdirSync(join(profile, 'user'));

for (const [way, { locale, splitsAt, separator, charset, findsDates }] of Object.entries(ways)) {
  writeFileSync(
    join(profile, 'user', 'registrymodifications.xcu'),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
      <prop oor:name="ooSetupSystemLocale"><value>${locale}</value></prop>
    </item></oor:items>`,
  );
  execFileSync('soffice', [
    `-env:UserInstallation=${pathToFileURL(profile)}`,
    '--headless',
    `--infilter=CSV:${codes(splitsAt)},34,76,1,,0,false,${findsDates}`,
    ...['--convert-to', `csv:Text - txt - csv (StarCalc):${codes(separator)},34,${charset},1,,0,false,true,true`],
    ...['--outdir', join(FOLDER, way), ...files],
  ]);
}
rmSync(profile, { recursive: true });
