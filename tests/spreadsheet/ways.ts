// The ways in which LibreOffice Calc opened and saved each file of tests/fixtures/spreadsheet/opened.

export const FOLDER = 'tests/fixtures/spreadsheet';

const [UTF_8, UTF_16, WINDOWS_1252] = [76, 65535, 1];

/** `splitsAt` is all that Calc takes for a separator on opening. Its dialog starts with all three ticked. */
export const ways = {
  american: { locale: 'en-US', splitsAt: ',;\t', separator: ',', charset: UTF_8, findsDates: false },
  'american-dates': { locale: 'en-US', splitsAt: ',', separator: ',', charset: UTF_8, findsDates: true },
  british: { locale: 'en-GB', splitsAt: ',', separator: '\t', charset: UTF_16, findsDates: true },
  german: { locale: 'de-DE', splitsAt: ',', separator: ';', charset: WINDOWS_1252, findsDates: true },
  french: { locale: 'fr-FR', splitsAt: ',', separator: ';', charset: UTF_8, findsDates: true },
  swedish: { locale: 'sv-SE', splitsAt: ',', separator: ';', charset: UTF_8, findsDates: true },
  'one-column': { locale: 'de-DE', splitsAt: ';', separator: ';', charset: UTF_8, findsDates: true },
};
