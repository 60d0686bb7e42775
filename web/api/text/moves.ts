// Finds the moves that a text holds beside its board.

// Where moves begin in the middle of a line: at their label, or straight after the last cell.
const MOVES_BEGIN =
  /(?=\b(?:moves|solution|path)["']? ?[:=])|(?<=[\d\])}_],?) +(?=[udlr←-↓]+(?![a-z])|\d+ (?:up|down|left|right)\b)/gi;
const AFTER_PROSE = /(?<=[a-z]) (?=[UDLR][UDLR\d]{2,}\b)(?!URL\b)/g;
const COMMENT = /^\s*(?:#|%|\/\/)/;
const LABEL = /^.*[:=](?!>)|^\W*\d+[.)] /;
const FILLER =
  /\(\d+ \w+\)|\b(?:\d+ moves|move|slide|push|the|tile|blank)\b| (?:#|\/\/).*|[()[\]{}"']|\.\s*$/gi;
const TWO_TILES_OR_MORE = /^[\s,;]*[1-9]\d*(?:[\s,;]+[1-9]\d*)+[\s,;]*$/;

const withoutWording = (line: string): string => line.replace(LABEL, '').replace(FILLER, ' ');

/** A line with a slip of the finger in it counts too, so that it is refused and not dropped. */
function namesDirections(line: string): boolean {
  const short = line.replace(/up|down|left|right/gi, 'U');
  const letters = short.replace(/[^\p{L}←-↓]/gu, '');
  const slips = letters.replace(/[udlr←-↓]/gi, '').length;
  return slips ? letters.length >= 4 * slips && !/[A-Z][a-z]/.test(letters) : letters !== '';
}

/** The text without its moves, and those. `orLastLine` takes a bare last line for a list of tiles. */
export function takeMoves(text: string, orLastLine: boolean): [rest: string, moves: string] {
  const lines = text
    .trimEnd()
    .split(/[\r\n]+/)
    .flatMap((line) =>
      COMMENT.test(line)
        ? line
        : line.replace(MOVES_BEGIN, '\n').replace(AFTER_PROSE, '\n').split('\n'),
    );
  const moves: string[] = [];
  const rest = lines.map((line, at) => {
    const written = withoutWording(line);
    const mayBeTiles =
      /^(?:moves|solution|path)\b/i.test(line) || (orLastLine && at === lines.length - 1);
    if (
      COMMENT.test(line) ||
      !(namesDirections(written) || (mayBeTiles && TWO_TILES_OR_MORE.test(written)))
    )
      return line;
    moves.push(written);
    // These may close what the board's lines opened.
    return line.replace(/[^)\]}]/g, '');
  });
  return [rest.join('\n'), moves.join()];
}
