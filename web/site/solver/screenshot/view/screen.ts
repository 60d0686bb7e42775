import type { Photo } from '../../picture-file.ts';
import type { Draft } from '../draft.ts';
import type { Shape } from '../read/grid.ts';
import type { Corners } from '../read/pixels.ts';
import type { Marked } from '../read/read.ts';
import type { Gesture, Tile } from './tile-grid.ts';

export interface Action {
  /** Stays the same while the label changes, so that the button keeps the focus. */
  name: string;
  label: string;
  /** Null greys the button. */
  run: (() => void) | null;
}

/** What the dialog shows at one step. */
export interface Screen {
  title: string;
  hint: string;
  stage:
    | { kind: 'drop' | 'wait' }
    | {
        kind: 'corners';
        marked: Marked<Photo>;
        shape: Shape;
        /** A small board is not shown close up, which would hide another. */
        staysWhole?: boolean;
        moved(corners: Corners): void;
      }
    | { kind: 'tiles'; tiles: Tile[]; cols: number; gesture: Gesture };
  /** What speaks for or against going on, and the answer that the main button does not give. */
  verdict?: { text: string; override?: Action };
  menu?: {
    label: string;
    options: [value: string, text: string][];
    value: string;
    choose(value: string): void;
  };
  resize?(shape: Shape): void;
  roll?(right: number, down: number): void;
  alike?: { count: number; isAllowed: boolean; allow(isAllowed: boolean): void };
  tools: Action[];
  back?: Action;
  next?: Action;
}

/** What a screen's controls can do. */
export interface Commands {
  /** A change that Undo takes back. */
  change(draft: Draft): void;
  /** One that it passes over, such as going to another step. */
  go(draft: Draft): void;
  chooseFile(): void;
  /** Takes a pasted or dropped file for an ordinary picture after all. */
  useAsPicture: (() => void) | null;
  finish(): void;
}
