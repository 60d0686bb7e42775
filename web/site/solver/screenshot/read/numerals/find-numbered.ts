// Finds a numbered board as a lattice of numerals of one size, which count from 1 without repeats.
// A clock, a score or a page of text has numerals too, but no such lattice.
import type { Grid } from '../find-board.ts';
import { median, upTo } from '../numbers.ts';
import { type Box, cornersOf, distance, type Point, type Projection } from '../pixels.ts';
import { fitted, type Pin } from './fit.ts';
import type { Numeral } from './spot.ts';

/** Its cells have the numerals in their middles, wherever the tiles lie. */
export interface NumberedBoard extends Grid {
  /** How many of its numbers were seen, less some for those that were not. */
  merit: number;
  /** They rise in reading order. */
  isInOrder: boolean;
  isUpright: boolean;
  /** A number that it lacks lies beside it, so it may be a part of a larger board. */
  goesOn: boolean;
}

interface Member extends Pin {
  numeral: Numeral;
}

const MAX_READ_SIDE = 10;
/** How many numerals a lattice is grown from, and towards how many neighbours on each axis. */
const SEEDS = 250;
const NEIGHBOURS = 4;

const isSameSize = (one: Numeral, other: Numeral) =>
  Math.abs(Math.log(one.height / other.height)) < 0.36;

/** Ring by ring, each free cell takes the numeral that lies where the others say it should. */
function grown([seed, beside, beyond]: Numeral[], peers: Numeral[]): Member[] {
  const members = [seed, beside, beyond].map((numeral) => ({
    col: numeral === beside ? Math.sign(beside.middle[0] - seed.middle[0]) : 0,
    row: numeral === beyond ? Math.sign(beyond.middle[1] - seed.middle[1]) : 0,
    point: numeral.middle,
    numeral,
  }));
  const pitch = distance(seed.middle, beside.middle);
  const taken = new Set(members.map(({ col, row }) => 100 * row + col));
  for (let done = 0; done < members.length && members.length <= MAX_READ_SIDE ** 2; ) {
    const project = fitted(members, pitch);
    const ring = members.slice(done);
    const tried = new Set(taken);
    done = members.length;
    for (const from of ring) {
      for (let near = 0; near < 9; near++) {
        const [col, row] = [from.col + (near % 3) - 1, from.row + Math.floor(near / 3) - 1];
        if (tried.has(100 * row + col)) continue;
        tried.add(100 * row + col);
        const [x, y] = project(col, row);
        const across = 0.22 * distance([x, y], project(col + 1, row));
        const down = 0.16 * distance([x, y], project(col, row + 1));
        const numeral = peers.find(
          (peer) =>
            Math.abs(peer.middle[1] - y) < down &&
            Math.abs(peer.middle[0] - x) < across &&
            isSameSize(peer, from.numeral),
        );
        if (!numeral) continue;
        taken.add(100 * row + col);
        members.push({ col, row, point: numeral.middle, numeral });
      }
    }
    // Rules and letters all read as the same few digits.
    if (
      members.length > 8 &&
      new Set(members.map(({ numeral }) => numeral.value)).size < 0.4 * members.length
    )
      break;
  }
  return members;
}

const isIn = ({ left, top, right, bottom }: Box, { col, row }: Pin) =>
  col >= left && col < right && row >= top && row < bottom;

/** The rectangle of cells that is most like a board. A score beside it may have joined the lattice. */
function bestWindow(members: Member[]): { box: Box; merit: number } {
  const spans = (places: number[]) => {
    const used = [...new Set(places)];
    return used.flatMap((from) =>
      used.filter((to) => to > from && to - from < MAX_READ_SIDE).map((to) => [from, to + 1]),
    );
  };
  const downs = spans(members.map(({ row }) => row));
  let best = { box: { left: 0, top: 0, right: 2, bottom: 2 }, merit: -Infinity };
  for (const [left, right] of spans(members.map(({ col }) => col))) {
    for (const [top, bottom] of downs) {
      const box = { left, top, right, bottom };
      const cells = (right - left) * (bottom - top);
      const values = new Set<number>();
      let beyond = 0;
      for (const member of members) {
        if (!isIn(box, member)) continue;
        if (member.numeral.value > cells) beyond++;
        else if (member.numeral.value) values.add(member.numeral.value);
      }
      // A game that skips a number is rarer than a numeral that was missed.
      if (values.has(cells) && values.size < cells) beyond++;
      const merit = values.size - 0.5 * Math.max(0, cells - 1 - values.size) - 0.5 * beyond;
      if (merit > best.merit) best = { box, merit };
    }
  }
  return best;
}

/** A screenshot is upright, though its numerals' middles waver with their widths. */
function uprightFit(pins: Pin[]): Projection {
  const [across, down] = (['col', 'row'] as const).map((place, axis) => {
    const pitch = median(
      pins.flatMap((one) =>
        pins
          .filter((other) => other[place] > one[place])
          .map((other) => (other.point[axis] - one.point[axis]) / (other[place] - one[place])),
      ),
    );
    const start = median(pins.map((pin) => pin.point[axis] - pitch * pin[place]));
    return (at: number) => start + pitch * at;
  });
  return (col, row) => [across(col), down(row)];
}

function boardOf(all: Member[], box: Box, merit: number): NumberedBoard {
  const [rows, cols] = [box.bottom - box.top, box.right - box.left];
  const members = all.filter((member) => isIn(box, member));
  const wouldFit = ({ value }: Numeral) =>
    value > 0 &&
    value <= rows * cols + Math.max(rows, cols) &&
    members.every(({ numeral }) => numeral.value !== value);
  const goesOn = all.some((member) => !isIn(box, member) && wouldFit(member.numeral));
  const pitch = distance(members[0].point, members[1].point);
  const fits = [uprightFit(members), fitted(members, pitch)];
  const [upright, slanted] = fits.map((project) =>
    median(members.map(({ col, row, point }) => distance(point, project(col, row)))),
  );
  const isUpright = upright < 2 * slanted + 0.015 * pitch;
  const project = fits[isUpright ? 0 : 1];
  const corners = cornersOf(box).map(([col, row]) => project(col - 0.5, row - 0.5));
  const values = members
    .toSorted((one, other) => one.row - other.row || one.col - other.col)
    .map(({ numeral }) => numeral.value)
    .filter(Boolean);
  const isInOrder = values.every((value, at) => !at || value > values[at - 1]);
  return { rows, cols, corners, merit, isInOrder, isUpright, goesOn };
}

/** The nearest numerals to the left and right of a seed, or else above and below it. */
function neighboursOf(seed: Numeral, peers: Numeral[], axis: number): Numeral[] {
  const ahead = ({ middle }: Numeral) => Math.abs(middle[axis] - seed.middle[axis]);
  const aside = ({ middle }: Numeral) => Math.abs(middle[1 - axis] - seed.middle[1 - axis]);
  const remoteness = (peer: Numeral) => ahead(peer) + 3 * aside(peer);
  return peers
    .filter((peer) => peer.value !== seed.value && isSameSize(peer, seed))
    .filter((peer) => ahead(peer) > seed.height && ahead(peer) < 18 * seed.height)
    .filter((peer) => aside(peer) < 0.9 * ahead(peer))
    .sort((one, other) => remoteness(one) - remoteness(other))
    .slice(0, NEIGHBOURS);
}

function isCellShaped([seed, beside, beyond]: Point[]): boolean {
  const [wide, high] = [distance(seed, beside), distance(seed, beyond)];
  const area =
    (beside[0] - seed[0]) * (beyond[1] - seed[1]) - (beside[1] - seed[1]) * (beyond[0] - seed[0]);
  return wide < 3 * high && high < 2 * wide && Math.abs(area) > 0.75 * wide * high;
}

/** The boards that the numerals make. No numeral is in two. */
export function numberedBoards(numerals: Numeral[]): NumberedBoard[] {
  const seeds = numerals
    .filter(({ value, chance }) => value > 0 && chance > 0.7)
    .sort((one, other) => other.chance * other.height - one.chance * one.height)
    .slice(0, SEEDS);
  const found: { all: Member[]; members: Member[]; box: Box; merit: number }[] = [];
  const settled = new Set<Numeral>();
  for (const seed of seeds) {
    if (settled.has(seed)) continue;
    const peers = numerals.filter(({ height }) => Math.abs(Math.log(height / seed.height)) < 0.7);
    const [inRow, inColumn] = upTo(2).map((axis) => neighboursOf(seed, peers, axis));
    for (const start of inRow.flatMap((beside) =>
      inColumn.map((beyond) => [seed, beside, beyond]),
    )) {
      if (settled.has(seed) || !isCellShaped(start.map(({ middle }) => middle))) continue;
      const all = grown(start, peers);
      const { box, merit } = bestWindow(all);
      if (merit < 3) continue;
      const members = all.filter((member) => isIn(box, member));
      found.push({ all, members, box, merit });
      const isWhole = merit >= Math.max(8, 0.7 * (box.right - box.left) * (box.bottom - box.top));
      if (isWhole) for (const { numeral } of members) settled.add(numeral);
    }
  }
  const used = new Set<Numeral>();
  return found
    .sort((one, other) => other.merit - one.merit)
    .flatMap(({ all, members, box, merit }) => {
      if (members.some(({ numeral }) => used.has(numeral))) return [];
      for (const { numeral } of members) used.add(numeral);
      return boardOf(all, box, merit);
    });
}
