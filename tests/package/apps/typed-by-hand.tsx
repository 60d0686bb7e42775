// An app that declared a tag itself keeps its own declaration.
import 'slidewise/element';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'sliding-puzzle': { mode?: string };
    }
  }
}

export const lesson = (mode: string) => <sliding-puzzle mode={mode} />;
