// The tab's own storage, which lasts through a reload. A sandbox or a full quota may refuse it.

export function recall<Value>(name: string): Value | null {
  try {
    return JSON.parse(sessionStorage.getItem(`slidewise:${name}`) ?? 'null');
  } catch {
    return null;
  }
}

/** Tells whether it could. */
export function keep(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(`slidewise:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
