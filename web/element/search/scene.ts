// What has become of each node after some number of expansions.
import type { Expansion } from '../../api/index.ts';
import type { Recorded } from './recording.ts';
import { lineageOf, type Node, type Tree } from './tree.ts';

export type Fate = 'frontier' | 'expanded' | 'cut' | 'left';

export interface Scene {
  /** A node that is not here is not yet met, or has been forgotten with its round. */
  readonly fates: Map<Node, Fate>;
  /** From the board being expanded back to where its path began. */
  readonly trail: Node[];
  /** The way back that a deepening search has just come, from its dead end. */
  readonly retreat: Node[];
  /** Once two sides have met: the expansion that found it out, and the moves of the joined path. */
  readonly meeting?: { id: number; length: number };
}

function retreatOf({ growths }: Tree, { id, depth, bound }: Expansion): Node[] {
  if (bound === null || depth === 0) return [];
  const way = lineageOf(growths[id - 1].node).filter((node) => node.depth >= depth - 1);
  return way.length > 1 ? way : [];
}

export function sceneAt({ tree, steps }: Recorded, count: number): Scene {
  const { roots, growths } = tree;
  const fates = new Map<Node, Fate>(roots.map((root) => [root, 'frontier']));
  const last: Expansion | undefined = steps[count - 1];
  if (!last) return { fates, trail: [], retreat: [] };
  const mark = (nodes: Node[], fate: Fate) => {
    for (const node of nodes) fates.set(node, fate);
  };
  const deepens = last.bound !== null;
  const first = deepens ? steps.findLastIndex(({ id, depth }) => id < count && depth === 0) : 0;
  let meeting: Scene['meeting'];
  for (let id = first; id < count; id++) {
    const { node, added, cut, replaced, joined } = growths[id];
    fates.set(node, deepens ? 'left' : 'expanded');
    mark(
      replaced.filter((other) => fates.get(other) === 'frontier'),
      'left',
    );
    mark(added, 'frontier');
    mark(cut, 'cut');
    if (!joined) continue;
    mark(
      [...fates.keys()].filter((other) => fates.get(other) === 'frontier'),
      'left',
    );
    mark(joined, 'frontier');
    meeting = { id, length: (node.fromGoal ? joined[0].depth - 1 : node.depth) + joined.length };
  }
  const trail = [growths[last.id].node];
  for (let { parent } = last; parent !== null; parent = steps[parent].parent)
    trail.push(growths[parent].node);
  if (deepens) mark(trail, 'expanded');
  return { fates, trail, retreat: retreatOf(tree, last), meeting };
}
