// The languages that a program may be written in, by the names that links give them.
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import type { LRLanguage } from '@codemirror/language';

export type Language = 'javascript' | 'python';

/** In seconds. */
export interface Limits {
  /** For one call of the reader's function, and for loading the program. */
  call: number;
  total: number;
}

interface Traits {
  label: string;
  syntax: LRLanguage;
  indent: string;
  /** A line that hardly occurs in the other language. */
  telltale: RegExp;
  limits: Limits;
  /** For a program that may be only slow. */
  patientLimits: Limits;
}

export const LANGUAGES: Record<Language, Traits> = {
  javascript: {
    label: 'JavaScript',
    syntax: javascriptLanguage,
    indent: '  ',
    telltale: /^[^#\n]*(\bfunction\b[\w ]*\([^()\n]*\)\s*\{|(\)|= \w+) ?=>)/m,
    limits: { call: 2, total: 15 },
    patientLimits: { call: 10, total: 120 },
  },
  python: {
    label: 'Python',
    syntax: pythonLanguage,
    indent: '    ',
    telltale: /^[ \t]*(def \w+ ?\(|class \w+(\(\w*\))?:|(\w+ = )?lambda [\w, ]+:)/m,
    limits: { call: 4, total: 60 },
    patientLimits: { call: 20, total: 300 },
  },
};

export const LANGUAGE_NAMES = Object.keys(LANGUAGES) as Language[];

export const languageNamed = (name: string | null): Language | undefined =>
  LANGUAGE_NAMES.find((language) => language === name);

export function hasErrors({ parser }: LRLanguage, code: string): boolean {
  const cursor = parser.parse(code).cursor();
  while (cursor.next()) if (cursor.type.isError) return true;
  return false;
}

/** The language that the code seems to be in, where it cannot be in the chosen one. */
export function otherLanguageOf(code: string, chosen: Language): Language | undefined {
  const other = LANGUAGE_NAMES.find(
    (language) => language !== chosen && LANGUAGES[language].telltale.test(code),
  );
  return other && hasErrors(LANGUAGES[chosen].syntax, code) ? other : undefined;
}
