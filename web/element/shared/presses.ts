// Tells a tap, a drag and a scroll apart. The node's `touch-action` must leave the browser its scroll.

const MOUSE_PIXELS = 6;
const FINGER_PIXELS = 10;
const HOLD_MS = 400;

export interface Press {
  readonly down: PointerEvent;
  /** How far the pointer has gone since, in pixels. */
  x: number;
  y: number;
  isDrag: boolean;
}

/** What lets a finger drag: a sideways start, that or a short hold, or any move. A mouse always may. */
export type FingerDrag = 'sideways' | 'held' | 'any';

export interface PressListener {
  /** Null leaves the press alone. */
  begin(event: PointerEvent): FingerDrag | null;
  /** Also called without a move, once a finger has held still for long enough. */
  drag(press: Press, event: PointerEvent): void;
  /** Without an event, the press came to nothing: it was a scroll. */
  end(press: Press, event?: PointerEvent): void;
}

/** Returns a function that forgets the present press. */
export function followPresses(node: HTMLElement, listener: PressListener): () => void {
  let press: (Press & { fingerDrag: FingerDrag; timer?: number }) | undefined;
  const isHeld = ({ timeStamp }: Event) =>
    press?.fingerDrag === 'held' && timeStamp - press.down.timeStamp >= HOLD_MS;
  const forget = () => {
    clearTimeout(press?.timer);
    press = undefined;
  };
  const end = (event?: PointerEvent) => {
    const ended = press;
    forget();
    if (ended) listener.end(ended, event);
  };

  node.onpointerdown = (down) => {
    // A second finger pinches.
    end();
    const fingerDrag = down.button === 0 && down.isPrimary && listener.begin(down);
    if (!fingerDrag) return;
    const isMouse = down.pointerType === 'mouse';
    press = { down, x: 0, y: 0, isDrag: false, fingerDrag: isMouse ? 'any' : fingerDrag };
    if (press.fingerDrag === 'held')
      press.timer = setTimeout(() => press && listener.drag(press, down), HOLD_MS);
    if (down.isTrusted) node.setPointerCapture(down.pointerId);
  };
  node.onpointermove = (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, fingerDrag } = press;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (!press.isDrag) {
      if (Math.hypot(x, y) <= (fingerDrag === 'any' ? MOUSE_PIXELS : FINGER_PIXELS)) return;
      clearTimeout(press.timer);
      // By the events' own times: a busy page hears of a quick swipe late.
      if (fingerDrag !== 'any' && Math.abs(x) <= Math.abs(y) && !isHeld(event)) return end();
    }
    listener.drag(Object.assign(press, { x, y, isDrag: true }), event);
  };
  node.onpointerup = (event) => {
    if (press?.down.pointerId === event.pointerId) end(event);
  };
  node.onpointercancel = () => end();
  // Only a touch event can keep the browser from scrolling, or from opening its menu, after a hold.
  for (const type of ['touchmove', 'contextmenu']) {
    const keep = (event: Event) => {
      if (event.cancelable && isHeld(event)) event.preventDefault();
    };
    node.addEventListener(type, keep, { passive: false });
  }
  return forget;
}
