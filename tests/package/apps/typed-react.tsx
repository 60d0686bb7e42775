import 'slidewise/element';
import { useRef } from 'react';
import type { SlidingPuzzleElement } from 'slidewise/element';

export function Lesson({ board }: { board: number[][] }) {
  const puzzle = useRef<SlidingPuzzleElement>(null);
  return (
    <>
      <sliding-puzzle
        ref={puzzle}
        key="first"
        className="wide"
        style={{ margin: 0 }}
        board={board}
        alike={[[0, 4, 5]]}
        mode="play"
        speed="2"
        autoplay
        onsolved={({ detail }) => detail.moves.toFixed()}
        onKeyDown={({ currentTarget }) => currentTarget.undo()}
      />
      <sliding-puzzle-search size="3x3" seed={1} algorithm="astar" heuristic={() => 0} />
      <sliding-puzzle-figure board="4 1 2/5 0 3" alike="1 2" highlight={[5]} show="solution" />
      {/* @ts-expect-error: there is no such mode */}
      <sliding-puzzle mode="edit" />
      {/* @ts-expect-error: React would listen for "Solved" */}
      <sliding-puzzle onSolved={() => {}} />
      {/* @ts-expect-error: that event has another detail */}
      <sliding-puzzle-search onstep={({ detail }) => detail.moves} />
    </>
  );
}
