// On Windows and Linux, each arrow key in a closed <select> is a `change`. Here a key only walks the
// list. Enter, or leaving the menu, makes the choice, and Escape takes it back.

/** Each menu that is being walked, with the choice that is in force. */
const walked = new WeakMap<EventTarget, string>();

export function showChoice(select: HTMLSelectElement, value: string): void {
  if (walked.has(select)) walked.set(select, value);
  else if (select.value !== value) select.value = value;
}

export function waitForChoices(root: HTMLElement): void {
  let beforeKey: string | null = null;
  const listen = (type: string, hear: (event: Event, select: HTMLSelectElement) => void) =>
    root.addEventListener(
      type,
      (event) => (event.target as Element).matches('select') && hear(event, event.target as never),
      true,
    );
  const end = (select: HTMLSelectElement, isChosen: boolean) => {
    const inForce = walked.get(select) ?? select.value;
    walked.delete(select);
    beforeKey = null;
    if (!isChosen) select.value = inForce;
    if (select.value !== inForce) select.dispatchEvent(new Event('change', { bubbles: true }));
  };

  listen('keydown', (event, select) => {
    const { key } = event as KeyboardEvent;
    if (walked.has(select) && (key === 'Enter' || key === 'Escape')) {
      event.preventDefault();
      return end(select, key === 'Enter');
    }
    if (key === 'Enter') return;
    // A choice in the open list comes later than the key that opened it.
    beforeKey = select.value;
    setTimeout(() => {
      beforeKey = null;
    });
  });
  listen('change', (event, select) => {
    if (beforeKey === null) return walked.delete(select);
    if (!walked.has(select)) walked.set(select, beforeKey);
    event.stopPropagation();
  });
  listen('blur', (_, select) => end(select, true));
}
