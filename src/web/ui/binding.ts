/** Nested fields as they are being typed. `validate` makes numbers of them afterwards, and says what is wrong. */
export type Typed = Readonly<Record<string, unknown>>;

/** Ties controls to the fields of one object. A field that is empty or unticked is left out of it. */
export interface Binding {
  readonly value: Typed;
  set(changes: Typed): void;
  text(field: string): { value: string; onChange(event: { target: { value: string } }): void };
  tick(field: string): { checked: boolean; onChange(event: { target: { checked: boolean } }): void };
  within(field: string): Binding;
  replace(value: Typed): void;
}

export function bind(given: object, replace: (value: Typed) => void): Binding {
  const value = given as Typed;
  const set = (changes: Typed): void =>
    replace(Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([, each]) => !isEmpty(each))));
  return {
    value,
    set,
    replace,
    text: (field) => ({ value: String(value[field] ?? ''), onChange: ({ target }) => set({ [field]: target.value }) }),
    tick: (field) => ({ checked: value[field] === true, onChange: ({ target }) => set({ [field]: target.checked }) }),
    within: (field) => bind(value[field] ?? {}, (inner) => set({ [field]: inner })),
  };
}

function isEmpty(value: unknown): boolean {
  return typeof value === 'object'
    ? Object.keys(value ?? {}).length === 0
    : value === undefined || value === '' || value === false;
}
