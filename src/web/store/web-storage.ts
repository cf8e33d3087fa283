type Area = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> & { keys(): string[] };

/** Web storage may be barred or full. The app runs without it, so that must stop nothing. */
function forgiving(area: () => Storage): Area {
  const using = <Result>(work: (storage: Storage) => Result): Result | null => {
    try {
      return work(area());
    } catch {
      return null;
    }
  };
  return {
    keys: () => using(Object.keys) ?? [],
    getItem: (key) => using((storage) => storage.getItem(key)),
    setItem: (key, value) => using((storage) => storage.setItem(key, value)),
    removeItem: (key) => using((storage) => storage.removeItem(key)),
  };
}

export const browserNotes: Area = forgiving(() => localStorage);
export const tabNotes: Area = forgiving(() => sessionStorage);
/** Those of the tab that opened this window, while it is there. */
export const openerNotes: Area = forgiving(() => window.opener.sessionStorage);
