// What bundle.js turns into strings.

declare module '*.wasm' {
  const encoded: string;
  export default encoded;
}

declare module '*?inline' {
  const source: string;
  export default source;
}

/** Where the site's embed snippets point. Empty for wherever the site is served. */
declare const SLIDEWISE_BASE: string;
