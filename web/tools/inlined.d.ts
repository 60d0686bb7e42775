// What bundle.js inlines.

declare module '*.wasm' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare module '*.bin' {
  const binary: Uint8Array<ArrayBuffer>;
  export default binary;
}

declare module '*?inline' {
  const source: string;
  export default source;
}

/** Where the site's embed snippets point. Empty for wherever the site is served. */
declare const SLIDEWISE_BASE: string;
