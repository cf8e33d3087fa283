// What one combatant may do, and the questions that aim it. Every line comes from the rules' own list of choices.

import { listedBriefly, midSentence, parts, percent } from '../../base/words.ts';
import { type CaughtOdds, type LegalStep, legalStepsFor } from '../../lab/odds.ts';
import type { Plan } from '../../rules/data/plan.ts';
import { forcesSave, rollsToHit } from '../../rules/data/plan.ts';
import type { Ruleset } from '../../rules/data/ruleset.ts';
import { distance } from '../../rules/mechanics/geometry.ts';
import { workingChance } from '../../rules/mechanics/outcomes.ts';
import type { Actor } from '../../rules/state/actor.ts';
import { Scene } from '../../rules/state/scene.ts';
import type { State } from '../../rules/state/state.ts';
import { stepFor } from '../../rules/steps/aiming.ts';
import { type Choice, type ChoiceWithPlan, offersTo } from '../../rules/steps/choices.ts';
import type { ActionStep, Step } from '../../rules/steps/steps.ts';
import { describeAction } from '../../text/actions.ts';
import { marked } from '../../text/modes.ts';
import { askModifier, askOneOf, askPoint, askStep, type Entry, entry, submenu } from './ask.ts';

/** More of those whom an area catches would not fit on a line. */
const MOST_NAMED = 4;

/** Abilities and defenses have menus of their own, to keep this one short. */
export function actionMenu(rules: Ruleset, state: State, who: string): Entry[] {
  const scene = new Scene(rules, state);
  const by = scene.find(who);
  const open = offersTo(scene, by).filter(({ choice }) => choice.refusal === null);
  const entries = (...kinds: Choice['do'][]): Entry[] =>
    open
      .filter(({ choice }) => kinds.includes(choice.do))
      .map((offer) => entry(marked(rules, offer.choice.name), () => askHow(scene, by, offer), hintFor(by, offer)));
  return [
    ...entries('attack', 'strike', 'act'),
    ...submenu('Use an ability', entries('use')),
    ...submenu('Change defense', entries('defend')),
    ...entries('advance', 'wait', 'pass'),
  ];
}

function hintFor(by: Actor, { choice: { cost, usesLeft }, plan }: ChoiceWithPlan): string | undefined {
  const own = plan && by.ownActions.includes(plan) && plan.action;
  const words = [
    own ? describeAction(by.rules, own) : cost > 0 && `${cost} HP`,
    plan?.perDay && `${usesLeft} left today`,
    plan?.ability && `works ${percent(workingChance(by, plan), 0)}`,
  ];
  return parts(words) || undefined;
}

async function askHow(scene: Scene, by: Actor, offer: ChoiceWithPlan): Promise<Step> {
  const { choice, plan } = offer;
  if (choice.warning) await askOneOf(`${choice.warning} Esc goes back.`, [{ value: true, label: 'Do it anyway' }]);
  const isAlly = ({ target }: LegalStep): boolean => target !== null && scene.find(target).sheet.side === by.sheet.side;
  const later = (step: LegalStep): number => Number(isAlly(step) === (plan?.hostile ?? true));
  const legal = legalStepsFor(scene, by, offer).sort((a, b) => later(a) - later(b));
  // A saved script is for people to read, so it has names and not ids.
  const named = ({ step, target }: LegalStep): Step => ({ ...step, by: by.name, ...(target && { target }) }) as Step;
  if (legal.length === 1 && legal[0]!.target === null) return named(legal[0]!);

  const question = `${marked(scene.rules, choice.name)} on whom?`;
  const ways = legal.map((each) => {
    const { target, odds } = each;
    if (target === null) return entry('Something off the table', async () => named(each));
    const who = `${target}${isAlly(each) && target !== by.name ? ' (ally)' : ''}`;
    if (plan?.area) return entry(`${who}: ${catches(odds)}`, async () => named(each), chancesOfEach(odds));
    const prospect = odds[0] ? chancesOf(odds[0]) : `${distance(scene.rules, by, scene.find(target))} ft away`;
    return entry(parts([who, prospect], ': '), async () => named(each));
  });
  if (!plan) return askStep(question, ways);
  const all = [...ways, ...otherAims(by, plan, legal)];
  return askStep(question, [...all, ...withModifiers(plan, () => askStep(question, all))]);
}

function otherAims(by: Actor, plan: Plan, legal: readonly LegalStep[]): Entry[] {
  const step = stepFor(plan, by.name);
  if (plan.area !== null) return [entry('At a point…', async () => ({ ...step, aim: await askPoint() }))];
  if (!plan.isRoutine || legal.length < 2) return [];
  const options = legal.map(({ target }) => ({ value: target!, label: target! }));
  const share = async (): Promise<Step> => {
    const target: string[] = [];
    for (const { name } of plan.blows)
      target.push(await askOneOf(`Blow ${target.length + 1}, ${name}: on whom?`, options));
    return { ...step, target };
  };
  return [entry('Share the blows out…', share)];
}

function withModifiers(plan: Plan, askAim: () => Promise<Step>): Entry[] {
  const [rolls, forces] = [rollsToHit(plan), forcesSave(plan)];
  const ask = async (): Promise<Step> => ({
    ...((await askAim()) as ActionStep),
    ...(rolls && { modifier: await askModifier('each attack roll') }),
    ...(forces && { saveModifier: await askModifier('each save') }),
  });
  return rolls || forces ? [entry('With a modifier…', ask)] : [];
}

function catches(caught: readonly CaughtOdds[]): string {
  const alliesFirst = caught.toSorted((a, b) => Number(b.ally) - Number(a.ally));
  const names = alliesFirst.map(({ target, ally }) => `${target}${ally ? ' (ally)' : ''}`);
  return `catches ${listedBriefly(names, MOST_NAMED + 1) || 'nobody'}`;
}

function chancesOfEach(caught: readonly CaughtOdds[]): string | undefined {
  return parts(caught.slice(0, MOST_NAMED).map((each) => `${each.target}: ${chancesOf(each)}`)) || undefined;
}

function chancesOf({ hit, harm, out, healing, save, inflicts, distance, beyond }: CaughtOdds): string {
  return parts(
    [
      (hit < 1 || harm > 0) && `hits ${percent(hit, 0)}`,
      harm > 0 && `fells ${percent(out, 0)}`,
      healing > 0 && `heals ${healing.toFixed(1)}`,
      save && inflicts.length === 0 && `saves ${percent(save.chance, 0)}`,
      ...inflicts.map(({ name, chance }) => `${midSentence(name)} ${percent(chance, 0)}`),
      beyond !== null && `out of range at ${distance} ft`,
    ],
    ', ',
  );
}
