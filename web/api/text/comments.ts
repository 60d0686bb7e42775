// `#`, `%` and `//` begin comments, but each is also one slip away from cutting a line short.
import { areJoined, type Mark, splitWhere, textOf } from './marks.ts';
import { resemblesMoves } from './words.ts';

/** A plain one is set off by spaces and says something; after other marks, more than numbers or moves. */
function isPlain(comment: Mark[], before?: Mark): boolean {
  const text = textOf(comment);
  if (areJoined(before, comment[0]) || /^(?:[#%]+|\/\/+)(?![#%/ ])/.test(text)) return false;
  const couldGoOn = /^\W+(?:\d+\W+)+\d+\W*$/.test(text.slice(0, 99)) || resemblesMoves(text);
  return before?.y !== comment[0].y || !couldGoOn;
}

/** The other comments stay, to be checked as anything is that was passed over. */
export function withoutPlainComments(marks: Mark[]): Mark[] {
  const stretches = splitWhere(
    marks,
    (a, b) => a.isComment !== b.isComment || (b.isComment && a.y !== b.y),
  );
  return stretches.flatMap((stretch, at) =>
    stretch[0].isComment && isPlain(stretch, stretches[at - 1]?.at(-1)) ? [] : stretch,
  );
}
