// Writes a drawing as an SVG file. It holds no id, and each rule of style means the same in every
// file, so that any number of them can be inlined in one page.
import { type Attributes, type Drawing, render } from './drawing.ts';

// No two are spelled alike, since the theme `auto` finds each by its spelling.
const LIGHT = {
  well: '#e2e5ec',
  tile: '#2f55d4',
  home: '#0c7a66',
  label: 'white',
  highlight: '#ffb84d',
  arrow: '#c76a00',
  background: '#fff',
  muted: '#5a6272',
};

export type Palette = typeof LIGHT;

const DARK: Palette = {
  well: '#2b303b',
  tile: '#4265de',
  home: '#0f806b',
  label: 'white',
  highlight: '#ffb84d',
  arrow: '#ffb84d',
  background: '#1c1f26',
  muted: '#a3abbb',
};

export const paletteOf = (theme: unknown): Palette => (theme === 'dark' ? DARK : LIGHT);

export interface Picture {
  size: [width: number, height: number];
  parts: Drawing[];
}

/** XML has no way to hold control characters or half a surrogate pair. */
const escaped = (text: string | number) =>
  `${text}`
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"]|[^ -~]/gu, (letter) => `&#${letter.codePointAt(0)};`);

function markup(tag: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return `<${tag}${written.join('')}>${children.join('')}</${tag}>`;
}

function darkening(): Drawing {
  const dark = Object.values(DARK);
  const rules = Object.values(LIGHT).map(
    (light, index) => `.slidewise-auto [fill='${light}']{fill:${dark[index]}}`,
  );
  return ['style', {}, `@media(prefers-color-scheme:dark){${rules.join('')}}`];
}

export function writeFile({ size, parts }: Picture, title: string, theme = 'light'): string {
  const [width, height] = size;
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: `slidewise-${theme}`,
    role: 'img',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    'font-family': 'system-ui,sans-serif',
  };
  const styles = theme === 'auto' ? [darkening()] : [];
  return render(['svg', attributes, ['title', {}, title], ...styles, ...parts], markup, escaped);
}
