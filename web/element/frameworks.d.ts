// The tags in React's TSX and in Vue's templates. Neither need be installed: only a .d.ts file may
// add to a module that is not there, and each name that it borrows is declared again, empty.
import type { Tags } from './tags.ts';
import type { PuzzleState } from './types.ts';

/** Markup may give a number as text. */
type Written<Value> = Value extends number ? Value | `${number}` : Value;

type Settable<Attributes> = { [Name in keyof Attributes]?: Written<Attributes[Name]> | null };

type Props<Tag extends keyof Tags> = Settable<Tags[Tag]['attributes']> &
  (Tags[Tag]['element'] extends { state: PuzzleState } ? { state?: PuzzleState } : unknown);

type Listener<Detail> = (event: CustomEvent<Detail>) => void;

/** React passes on the name of an event in the case that it was written. */
type ReactListeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: Listener<Events[Name]>;
};

type VueListeners<Events> = {
  [Name in keyof Events & string as `on${Capitalize<Name>}`]?: Listener<Events[Name]>;
};

// An error only where React is installed without its types.
// @ts-ignore
declare module 'react' {
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  type SlidewiseTags = {
    [Tag in keyof Tags]: Props<Tag> &
      ReactListeners<Tags[Tag]['events']> &
      HTMLAttributes<Tags[Tag]['element']> &
      RefAttributes<Tags[Tag]['element']>;
  };

  namespace JSX {
    // Inherited, so that an app's own declaration of a tag is no clash.
    interface IntrinsicElements extends SlidewiseTags {}
  }
}

declare module 'vue' {
  interface HTMLAttributes {}
  interface ReservedProps {}

  type SlidewiseTags = {
    [Tag in keyof Tags]: new () => Tags[Tag]['element'] & {
      $props: Props<Tag> & VueListeners<Tags[Tag]['events']> & HTMLAttributes & ReservedProps;
    };
  };

  interface GlobalComponents extends SlidewiseTags {}
}
