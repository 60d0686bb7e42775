// What the models of both elements share. A model is an immutable value, and knows no DOM.
import { PuzzleError } from '../../api/index.ts';
import type { PuzzleEvents, PuzzleState } from '../types.ts';
import type { Puzzle } from './puzzle.ts';
import { PLAIN, type Rules } from './rules.ts';
import { defaultsOf, type Reader, type Settings, type SHARED_SETTINGS } from './settings.ts';

/** Attributes and properties that were set together. Null asks for the default. */
export type Given = Readonly<Record<string, unknown>>;

type Readers = typeof SHARED_SETTINGS & Record<string, Reader<unknown>>;

export type PuzzleEvent = {
  [Name in keyof PuzzleEvents]: [Name, PuzzleEvents[Name]];
}[keyof PuzzleEvents];

export interface BaseModel {
  readonly settings: Settings<typeof SHARED_SETTINGS>;
  /** Null until there has been a good board. */
  readonly state: { readonly puzzle: Puzzle } | null;
  /** What the first board will take. From then on the puzzle holds the rules. */
  readonly rules: Rules;
  /** By subject. Each is shown until its subject is put right. */
  readonly errors: Readonly<Record<string, PuzzleError>>;
  /** Whether the host or the reader chose the board, or neither, so that it is ours to deal. */
  readonly chosen: { readonly byHost: boolean; readonly byReader: boolean };
  /** What the host gave that could not be used. It is tried again with the next board. */
  readonly pending: Given;
  /** What was typed or given as text. Null where the box just spells the board. */
  readonly text: string | null;
  /** While the state comes from text that may be half typed: what the next key starts from. */
  readonly beforeTyping: object | null;
  readonly playing: 'no' | 'asked' | 'auto';
  readonly onScreen: boolean;
}

/** All that an element does, short of drawing and of work that takes time. */
export interface Logic<Model extends BaseModel> {
  settings: Readers;
  /** The attributes that tell the state. They do not follow it as it changes. */
  stateAttributes: string[];
  /** The keys that only the property `state` has. */
  stateOnly: string[];
  initial: Model;
  /** `chance` seeds any board that has to be dealt, so that asking twice gives one answer. */
  configure(model: Model, given: Given, chance: string): Model;
  /** Follows every change, and draws its consequences. */
  settle(model: Model): Model;
  stepOf(model: Model): number;
  write(model: Model): PuzzleState;
  eventsBetween(before: Model, after: Model): PuzzleEvent[];
  /** What a host may score. It hears of them once it can have saved the state, and never on restoring one. */
  deedsBetween?(before: Model, after: Model): PuzzleEvent[];
}

export function initialModel<Own extends Readers>(table: Own) {
  return {
    settings: defaultsOf(table),
    state: null,
    errors: {},
    chosen: { byHost: false, byReader: false },
    rules: PLAIN,
    pending: {},
    text: null,
    beforeTyping: null,
    playing: 'no',
    onScreen: false,
  } as const;
}

export const rulesOf = ({ state, rules }: BaseModel): Rules => state?.puzzle ?? rules;

export function withoutErrors<Model extends BaseModel>(model: Model, ...subjects: string[]): Model {
  if (!subjects.some((subject) => subject in model.errors)) return model;
  const errors = Object.entries(model.errors).filter(([subject]) => !subjects.includes(subject));
  return { ...model, errors: Object.fromEntries(errors) };
}

/** Anything but a PuzzleError is a fault of ours, and is thrown on. */
export function failed<Model extends BaseModel>(
  model: Model,
  subject: string,
  error: unknown,
): Model {
  if (!(error instanceof PuzzleError)) throw error;
  return { ...model, errors: { ...model.errors, [subject]: error } };
}

/** Makes the change or, if it is refused, changes nothing but the message. */
export function attempt<Model extends BaseModel>(
  model: Model,
  subject: string,
  change: (model: Model) => Model,
): Model {
  try {
    return change(withoutErrors(model, subject));
  } catch (error) {
    return failed(model, subject, error);
  }
}

export function withSettings<Model extends BaseModel>(
  before: Model,
  table: Readers,
  given: Given,
): Model {
  let model = before;
  for (const name of Object.keys(given).filter((name) => name in table)) {
    model = attempt(model, name, (model) => ({
      ...model,
      settings: { ...model.settings, [name]: table[name](given[name], name) },
    }));
  }
  return model;
}

/** Those of the named settings that differ from their defaults. */
export function writeSettings(
  settings: Record<string, unknown>,
  table: Readers,
  names: string[],
): PuzzleState {
  const changed = names.filter((name) => settings[name] !== table[name](null, name));
  return Object.fromEntries(changed.map((name) => [name, `${settings[name]}`]));
}

export function newErrors(before: BaseModel, after: BaseModel): BaseModel['errors'] {
  return Object.fromEntries(
    Object.entries(after.errors).filter(([subject, error]) => error !== before.errors[subject]),
  );
}

/** The most characters that a host's text may put in the box. */
export const MAX_BOX_TEXT = 100_000;

export const doneTyping = <Model extends BaseModel>(model: Model): Model =>
  model.beforeTyping ? { ...model, beforeTyping: null } : model;

/** Takes a state's `text` as if it were typed, unless it is in the box already. */
export function withGivenText<Model extends BaseModel>(
  model: Model,
  given: Given,
  write: (model: Model) => PuzzleState,
  withText: (model: Model, text: string) => Model,
): Model {
  if (!('text' in given) || given.text === (write(model).text ?? null)) return model;
  if (given.text === null) return { ...withoutErrors(model, 'text', 'finished'), text: null };
  return doneTyping(withText(doneTyping(model), String(given.text).slice(0, MAX_BOX_TEXT)));
}
