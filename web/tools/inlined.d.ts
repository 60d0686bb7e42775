// What bundle.js inlines.

declare module '*.wasm' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare module '*.bin' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare module '*.py' {
  const source: string;
  export default source;
}

declare module '*?inline' {
  const source: string;
  export default source;
}

/** Where the site's embed snippets point. Empty for wherever the site is served. */
declare const SLIDEWISE_BASE: string;

/** Where the site keeps Python, and the size of each file in bytes. */
declare const PYODIDE_FILES: Record<'script' | 'wasm' | 'library', { path: string; size: number }>;
