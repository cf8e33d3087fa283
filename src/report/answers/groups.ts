import type { Study } from '../study.ts';
import { auraBlocks, auraVerdict } from './auras.ts';
import { coneBlocks, coneVerdict } from './cones.ts';
import { prose, type Section } from './section.ts';

export function answerGroups(study: Study): Section {
  const { cones, auras } = study;
  return {
    id: 'groups',
    question: 'How many must a cone catch, or an aura cover?',
    verdict: prose(
      ...cones.map(coneVerdict),
      cones.length === 0 && 'No mode that anyone can reach attacks a cone.',
      ...auras.map((aura) => auraVerdict(study, aura)),
      auras.length === 0 && 'No mode that anyone can reach covers allies.',
    ),
    blocks: [...cones.flatMap(coneBlocks), ...(auras.length > 0 ? auraBlocks(study) : [])],
  };
}
