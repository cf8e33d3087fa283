import { numberedName } from '../../base/names.ts';

/** Hands out "Cultist 1", "Cultist 2" and so on, and never a name that is taken. */
export class Numbering {
  private readonly taken = new Set<string>();
  private readonly last = new Map<string, number>();

  take(name: string): void {
    this.taken.add(name.toLowerCase());
  }

  next(name: string): string {
    // Long names that are cut alike must share one count.
    const kind = numberedName(name, 0).toLowerCase();
    let number = (this.last.get(kind) ?? 0) + 1;
    while (this.taken.has(numberedName(name, number).toLowerCase())) number++;
    this.last.set(kind, number);
    return numberedName(name, number);
  }
}

/** The same list with all who share a name numbered, since a script knows combatants only by name. */
export function withNamesakesNumbered<Named extends { readonly name: string }>(all: readonly Named[]): Named[] {
  const numbering = new Numbering();
  const bearers = new Map<string, number>();
  for (const { name } of all) {
    numbering.take(name);
    bearers.set(name.toLowerCase(), (bearers.get(name.toLowerCase()) ?? 0) + 1);
  }
  return all.map((each) =>
    bearers.get(each.name.toLowerCase()) === 1 ? each : { ...each, name: numbering.next(each.name) },
  );
}
