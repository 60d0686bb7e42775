export const readFragment = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
