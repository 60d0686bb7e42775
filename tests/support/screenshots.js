// Screenshots of made-up picture games. The drawing runs in a page, and shares no code with the reader.
import { walk } from './boards.js';
import { rowsOf } from './oracle.js';

/** A scramble that slides can undo. Tile 1 is the first of the picture that is not the blank's. */
export function dealt(rows, cols, blankHome, random, moves = 300 + random(2)) {
  const tiles = Array.from({ length: rows * cols - 1 }, (_, tile) => tile + 1);
  const goal = rowsOf(tiles.toSpliced(blankHome, 0, 0), cols);
  return { goal, board: walk(goal, moves, random) };
}

/** Puts `drawScene` and `drawGame` on the page's window. */
export function installDrawing() {
  const canvasOf = (width, height) => new OffscreenCanvas(width, height).getContext('2d');

  /** `kind` is `landscape`, `letters`, or `flag`: three plain stripes. */
  window.drawScene = (kind, goal) => {
    const pen = canvasOf(600, 600);
    if (kind === 'flag') {
      for (const [stripe, colour] of ['#c33', '#eee', '#36b'].entries()) {
        pen.fillStyle = colour;
        pen.fillRect(0, stripe * 200, 600, 200);
      }
    } else if (kind === 'letters') {
      const [width, height] = [600 / goal[0].length, 600 / goal.length];
      pen.fillStyle = '#e8c88c';
      pen.fillRect(0, 0, 600, 600);
      Object.assign(pen, { fillStyle: '#432', textAlign: 'center', textBaseline: 'middle' });
      pen.font = `${height / 3}px sans-serif`;
      for (const [row, tiles] of goal.entries())
        for (const [col, tile] of tiles.entries())
          pen.fillText('-AEFHKMRW'[tile], (col + 0.5) * width, (row + 0.5) * height);
    } else {
      const sky = pen.createLinearGradient(0, 0, 250, 450);
      sky.addColorStop(0, '#2458b8');
      sky.addColorStop(1, '#ffd0a0');
      pen.fillStyle = sky;
      pen.fillRect(0, 0, 600, 600);
      for (let ring = 6; ring > 0; ring--) {
        pen.fillStyle = '#ffee6630';
        pen.beginPath();
        pen.arc(410, 170, ring * 42, 0, 7);
        pen.fill();
      }
      for (let hill = 0; hill < 6; hill++) {
        const shade = pen.createLinearGradient(0, 0, 600, 0);
        shade.addColorStop(0, `hsl(${250 - hill * 32} 45% ${55 - hill * 5}%)`);
        shade.addColorStop(1, `hsl(${200 - hill * 32} 55% ${40 - hill * 2}%)`);
        pen.fillStyle = shade;
        pen.beginPath();
        for (let x = 0; x <= 600; x += 4)
          pen.lineTo(x, 260 + hill * 58 + 40 * Math.sin(x / (60 + hill * 13) + hill * 2));
        pen.lineTo(600, 600);
        pen.lineTo(0, 600);
        pen.fill();
      }
    }
    return pen.canvas;
  };

  function drawBevel(pen, [x, y, width, height], bevel, isSoft) {
    for (let depth = 0; depth < bevel; depth++) {
      pen.globalAlpha = isSoft ? 0.6 * (1 - depth / bevel) : 0.4;
      pen.fillStyle = '#fff';
      pen.fillRect(x + depth, y + depth, width - 2 * depth, 1);
      pen.fillRect(x + depth, y + depth, 1, height - 2 * depth);
      pen.fillStyle = '#000';
      pen.fillRect(x + depth, y + height - 1 - depth, width - 2 * depth, 1);
      pen.fillRect(x + width - 1 - depth, y + depth, 1, height - 2 * depth);
    }
  }

  /** As a camera sees it: turned, leaning away, unevenly lit and grainy. */
  function photographed(source, corners, { turn, lean }) {
    const { width, height } = source;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const from = source.getContext('2d').getImageData(0, 0, width, height).data;
    const image = new ImageData(width, height);
    let grain = 1;
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [(at % width) - width / 2, Math.floor(at / width) - height / 2];
      const depth = 0.85 + (lean * y) / height;
      const col = Math.floor((cos * x - sin * y) / depth + width / 2);
      const row = Math.floor((sin * x + cos * y) / depth + height / 2);
      const isOn = col >= 0 && col < width && row >= 0 && row < height;
      const light = 0.85 + (0.15 * x) / width - (0.1 * y) / height;
      grain = (grain * 48271) % 2147483647;
      for (let channel = 0; channel < 3; channel++) {
        const value = isOn ? from[(row * width + col) * 4 + channel] : 90;
        image.data[at * 4 + channel] = value * (light - channel * 0.03) + (grain % 13);
      }
      image.data[at * 4 + 3] = 255;
    }
    source.getContext('2d').putImageData(image, 0, 0);
    return corners.map(([col, row]) => {
      const [u, v] = [col - width / 2, row - height / 2];
      const [x, y] = [cos * u + sin * v, cos * v - sin * u];
      const depth = 0.85 / (1 - (lean * y) / height);
      return [x * depth + width / 2, y * depth + height / 2];
    });
  }

  /**
   * A phone's screen with the middle square of `picture` scrambled on it, as a JPEG, and the corners
   * of its board. `gap`, `bevel` and `rounding` are shares of a cell. With `isSpaced`, the gaps hide
   * none of the picture.
   */
  window.drawGame = async (picture, { board, goal, ...look }) => {
    const { gap = 0.03, bevel = 0, rounding = 0, scale = 0.8, quality = 0.8 } = look;
    const [rows, cols] = [board.length, board[0].length];
    const pitch = Math.floor(900 / Math.max(rows, cols));
    const [left, top, space] = [(1080 - cols * pitch) / 2, 420, gap * pitch];
    const pen = canvasOf(1080, 1700);
    pen.fillStyle = look.page ?? '#f3efe6';
    pen.fillRect(0, 0, 1080, 1700);
    Object.assign(pen, { fillStyle: '#778', font: 'bold 64px sans-serif' });
    pen.fillText('Moves 0      Time 0:07', 130, 240);
    pen.fillRect(340, 1460, 400, 110);
    pen.fillStyle = look.tray ?? '#2b2b33';
    pen.fillRect(left - 12, top - 12, cols * pitch + 24, rows * pitch + 24);
    const side = Math.min(picture.width, picture.height);
    const [partWidth, partHeight, hidden] = [side / cols, side / rows, look.isSpaced ? 0 : gap];
    for (const [cell, tile] of board.flat().entries()) {
      if (!tile) continue;
      const home = goal.flat().indexOf(tile);
      const [x, y] = [left + (cell % cols) * pitch, top + Math.floor(cell / cols) * pitch];
      const box = [x + space / 2, y + space / 2, pitch - space, pitch - space];
      pen.save();
      pen.beginPath();
      pen.roundRect(...box, rounding * pitch);
      pen.clip();
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(
        picture,
        (picture.width - side) / 2 + ((home % cols) + hidden / 2) * partWidth,
        (picture.height - side) / 2 + (Math.floor(home / cols) + hidden / 2) * partHeight,
        partWidth * (1 - hidden),
        partHeight * (1 - hidden),
        ...box,
      );
      drawBevel(pen, box, Math.round(bevel * pitch), look.isSoft);
      pen.restore();
    }
    const [right, bottom] = [left + cols * pitch, top + rows * pitch];
    const upright = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    const corners = look.camera ? photographed(pen.canvas, upright, look.camera) : upright;
    const small = canvasOf(Math.round(1080 * scale), Math.round(1700 * scale));
    small.imageSmoothingQuality = 'high';
    small.drawImage(pen.canvas, 0, 0, small.canvas.width, small.canvas.height);
    return {
      file: await small.canvas.convertToBlob({ type: 'image/jpeg', quality }),
      corners: corners.map(([x, y]) => [x * scale, y * scale]),
    };
  };
}
