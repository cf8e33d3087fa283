import { emptyState } from '../../src/rules/state/state.ts';

export const beginning = {
  over: null,
  summary: { name: '../../Name', revision: 'start', savedAt: 0, position: 0, earliest: 0, latest: 0 },
  parts: { name: '../../Name', rules: {}, state: emptyState, foes: [], encounters: [] },
  from: 0,
  log: [],
  changes: {},
};

/** The update for action number `from`, whose note is also the campaign's new name and revision. */
export function acted({ summary }, note, from = summary.position) {
  return {
    over: summary.revision,
    summary: { ...summary, name: note, revision: note, position: from + 1, latest: from + 1 },
    parts: { name: note },
    from,
    log: [{ clock: 0, events: [], note }],
    changes: { [from]: { undo: { name: summary.name }, redo: { name: note } } },
  };
}
