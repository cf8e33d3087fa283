export const credit: string =
  'Microlite75 and its psionics are by Randall Stukey. Ironwill is an unofficial tool, and the wording here is ours.';
