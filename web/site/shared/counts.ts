/** The site's own text is in English, whatever the browser's language. */
export const grouped = (count: number): string => count.toLocaleString('en');
