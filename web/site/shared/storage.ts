// The tab's own storage, which lasts through a reload. A sandbox or a full quota may refuse it.

/** Each page has its own, and none makes way for another. The solver's is 'page'. */
export type Area = 'page' | 'by-hand' | 'learn' | 'embed';

const prefixOf = (area: Area) => `slidewise:${area}:`;

/** A picture is large and stands in many steps of a history, so it is stored once, under a name. */
const pictureNames = new Map<string, string>();

export const newName = (): string => `${Date.now()}${Math.random()}`;

export function recall<Value>(name: string, area: Area = 'page'): Value | null {
  const prefix = prefixOf(area);
  try {
    return JSON.parse(sessionStorage.getItem(prefix + name) ?? 'null', (_, value) => {
      if (!value?.storedAs) return value;
      const address = sessionStorage.getItem(prefix + value.storedAs);
      if (address === null) throw new Error('its picture has made room for another');
      pictureNames.set(address, value.storedAs);
      return address;
    });
  } catch {
    return null;
  }
}

/** Tells whether it could. Where room is short, all in the area that these values do not need makes way. */
export function keep(values: Record<string, unknown>, area: Area = 'page'): boolean {
  const prefix = prefixOf(area);
  const pictures = new Map<string, string>();
  const named = (_: string, value: unknown) => {
    if (typeof value !== 'string' || !value.startsWith('data:image/')) return value;
    const storedAs = pictureNames.get(value) ?? newName();
    pictureNames.set(value, storedAs);
    pictures.set(prefix + storedAs, value);
    return { storedAs };
  };
  const texts = new Map(
    Object.entries(values).map(([name, value]) => [prefix + name, JSON.stringify(value, named)]),
  );
  return [false, true].some((makesRoom) => {
    try {
      const stored = Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));
      for (const key of stored)
        if (makesRoom && !pictures.has(key) && !texts.has(key)) sessionStorage.removeItem(key);
      for (const [key, text] of pictures)
        if (!stored.includes(key)) sessionStorage.setItem(key, text);
      for (const [key, text] of texts) sessionStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  });
}
