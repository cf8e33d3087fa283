// What a spreadsheet makes of a cell that it takes for a number, a time or a date.

import { InputError } from '../../../base/input-error.ts';
import { quote } from '../../../base/names.ts';

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)';
const SIGNS = String.raw`[\d\s.,:/%()$€£¥+-]`;

/** Text that would not be saved again as it was opened, such as 007, 1/2, 1e3, April 2 or true. A plain count would. */
export const MISTAKEN: RegExp = new RegExp(
  String.raw`(?!(?:0|[1-9]\d{0,8})$)(?:true|false|(?=\D{0,40}\d)${SIGNS}{0,40}(?:(?:${MONTH}|e|[ap]m)${SIGNS}{0,40})?)$`,
  'i',
);

const [IN_MONTH, IN_YEAR] = ['(?:0[1-9]|[12]\\d|3[01])', '(?:0[1-9]|1[0-2])'];
const DAYS = [
  `(?:${IN_MONTH}[/.-]${IN_YEAR}|${IN_YEAR}/${IN_MONTH})[/.-]\\d\\d`,
  String.raw`\d\d?[/.-]\d\d?[/.-](?:19|20)\d\d`,
  String.raw`(?:19|20)\d\d[/.-]\d\d?[/.-]\d\d?`,
  String.raw`\d\d?[ .-]{1,2}${MONTH}(?:[ -]\d{2,4})?|${MONTH}[ -]\d\d?`,
];
const DATE = new RegExp(`^(?:${DAYS.join('|')})$`, 'i');

/** What was typed cannot be told from the date, since 01/02/27 may have been 1/2, 1-2 or 2/1. */
export function refuseDate(heading: string, cell: string): void {
  if (DATE.test(cell))
    throw new InputError(
      `${quote(cell)}, under ${heading}, looks like a date. A spreadsheet makes one of 1/2 or 1-6: format the column as text, and type it again. Part a list with commas.`,
    );
}
