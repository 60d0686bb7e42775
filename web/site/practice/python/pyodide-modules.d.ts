// As much of Pyodide as is used. Its own declarations need those of Node.js and Emscripten.

declare module 'pyodide/pyodide.asm.mjs' {
  const createPyodideModule: unknown;
  export default createPyodideModule;
}

declare module 'pyodide/pyodide.mjs' {
  export interface PythonDict {
    get<Value>(name: string): Value;
  }

  export interface Pyodide {
    setInterruptBuffer(buffer: Uint8Array): void;
    toPy(values: object): PythonDict;
    runPython(code: string, options: { globals: PythonDict; filename: string }): unknown;
  }

  export function loadPyodide(options: {
    indexURL: string;
    createPyodideModule: unknown;
    lockFileContents: string;
  }): Promise<Pyodide>;
}
