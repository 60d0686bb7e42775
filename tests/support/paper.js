// Looks at a page as it is handed to a printer.

/** What `read` finds in each puzzle's shadow root. It runs in the page. */
export async function printedBy(page, read) {
  await page.emulateMediaType('print');
  const found = await page.evaluate(`{
    dispatchEvent(new Event('beforeprint'));
    const found = [...document.querySelectorAll('sliding-puzzle')].map(({ shadowRoot }) => (${read})(shadowRoot));
    dispatchEvent(new Event('afterprint'));
    found;
  }`);
  await page.emulateMediaType();
  return found;
}

/** Each element's text on paper, less its board. */
export const textOnPaper = (page) =>
  printedBy(page, (root) => {
    // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
    const textOf = (selector) => root.querySelector(selector).innerText;
    return textOf('.frame').replace(textOf('[part=board]'), '').replace(/\s+/g, ' ').trim();
  });
