// Where the line lies between standing and falling.

interface Health {
  readonly hp: number;
  readonly psionicDamage: number;
}

/** Whether these two numbers mean a coma. */
export function overwhelmed(hp: number, psionicDamage: number): boolean {
  return psionicDamage > hp;
}

/** Whether someone at these numbers is down or in a coma. */
export function felled(hp: number, psionicDamage: number): boolean {
  return hp <= 0 || overwhelmed(hp, psionicDamage);
}

/** The most harm of both kinds that someone can take and stay standing. The hurt can stand at a margin of 0. */
export function mostWithstood(margin: number, hurt: boolean): number {
  return hurt ? margin : margin - 1;
}

/** Whether a cost may be paid at all. It may still bring on a coma. */
export function canPay({ hp }: Health, cost: number): boolean {
  return hp - cost >= 1;
}

/** Whether a cost leaves its payer on their feet. */
export function canSpare({ hp, psionicDamage }: Health, cost: number): boolean {
  return !felled(hp - cost, psionicDamage);
}
