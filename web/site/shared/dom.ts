// The pages build their nodes as the elements do.
export * from '../../element/shared/dom.ts';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}
