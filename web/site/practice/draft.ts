// What the reader has typed or chosen, kept in the browser. All tabs share it, so none overwrites another unseen.

export interface Draft {
  /** What is kept now, if that has changed since this tab last read or wrote it. */
  news(): string | null;
  /** Tells whether it could. A sandbox or a full quota may refuse. */
  keep(text: string): boolean;
  isAllowed: boolean;
}

function openStorage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export function openDraft(name: string): Draft {
  const storage = openStorage();
  const key = `slidewise:practice:${name}`;
  let known: string | null = null;
  return {
    isAllowed: storage !== null,
    news() {
      const kept = storage?.getItem(key) ?? null;
      if (kept === known) return null;
      known = kept;
      return kept;
    },
    keep(text) {
      if (!storage) return false;
      try {
        storage.setItem(key, text);
        known = text;
        return true;
      } catch {
        return false;
      }
    },
  };
}
