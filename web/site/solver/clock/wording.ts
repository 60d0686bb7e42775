// A time as text. Like a stopwatch, it never rounds up.

const twoDigits = (count: number) => `${count}`.padStart(2, '0');

/** Such as `0:07` or `1:02:07`. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** With tenths, such as `0:07.4`. */
export const timeText = (milliseconds: number): string =>
  `${clockText(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;
