import type { Alike, Goal } from '../api/index.ts';

/** The text of tiles 1, 2 and so on: a list, or text parted by spaces or commas. */
export type Labels = string | readonly string[];

/** Groups of tiles by number, 0 for the blank: lists, or text such as `1 2; 0 5 6`. */
export type AlikeGroups = string | Alike;

/** Tiles by number, 0 for the blank: a list, or text parted by spaces or commas. */
export type Highlight = string | readonly number[];

/** Whose direction a move on show names. */
export type MoveNotation = 'tile-directions' | 'blank-directions';

export interface BoardSvgOptions {
  /** Tiles that are where the goal has them take another colour. */
  goal?: Goal;
  labels?: Labels;
  /** Alike tiles are at home in each other's places, and those in the blank's group are dimmed. */
  alike?: AlikeGroups;
  highlight?: Highlight;
  /** Default `'light'`. `'auto'` follows `prefers-color-scheme`. */
  theme?: 'light' | 'dark' | 'auto';
  /** The accessible name. By default, the picture in words. */
  title?: string;
}

export interface SolutionSvgOptions extends BoardSvgOptions {
  /** Default `'strip'`. */
  layout?: 'strip' | 'animation';
  /** Whose direction a strip's captions and arrows show. Default `'tile-directions'`. */
  notation?: MoveNotation;
}
