// The time that has passed in play since the page's value last took it in. So a tick changes no
// value, and stores nothing.

let since: number | null = null;

export const peek = (): number => (since === null ? 0 : performance.now() - since);

export function take(): number {
  const spent = peek();
  if (since !== null) since += spent;
  return spent;
}

export function run(isOn: boolean): void {
  since = isOn ? (since ?? performance.now()) : null;
}
