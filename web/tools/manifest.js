// Writes dist/custom-elements.json, from which editors complete the tags, out of their types.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';

/** @import { CustomElementDeclaration, Package } from 'custom-elements-manifest' */

const SOURCE = 'web/element/tags.ts';
const MODULE = 'dist/element.js';
// An editor offers values only where they are spelt out.
const SPELT_OUT = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.Symbol} tag
 * @returns {CustomElementDeclaration}
 */
function declarationOf(checker, tag) {
  /** @param {ts.Symbol} symbol */
  const described = (symbol) => ({
    name: symbol.name,
    description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    type: { text: checker.typeToString(checker.getTypeOfSymbol(symbol), undefined, SPELT_OUT) },
  });
  const parts = checker.getTypeOfSymbol(tag).getProperties();
  const { element, attributes, events } = Object.fromEntries(
    parts.map((part) => [part.name, checker.getTypeOfSymbol(part)]),
  );
  return {
    kind: 'class',
    customElement: true,
    name: element.symbol.name,
    tagName: tag.name,
    description: described(tag).description,
    attributes: attributes
      .getProperties()
      .map((attribute) => ({ ...described(attribute), fieldName: attribute.name })),
    events: events
      .getProperties()
      .map(described)
      .map((event) => ({ ...event, type: { text: `CustomEvent<${event.type.text}>` } })),
  };
}

export function writeManifest() {
  const program = ts.createProgram([SOURCE], { strict: true, types: [], lib: ['lib.es2022.d.ts'] });
  const checker = program.getTypeChecker();
  const tags = program.getSourceFile(SOURCE)?.statements.findLast(ts.isInterfaceDeclaration);
  if (tags?.name.text !== 'Tags') throw new Error(`${SOURCE} must end with Tags`);
  const declarations = checker
    .getTypeAtLocation(tags)
    .getProperties()
    .map((tag) => declarationOf(checker, tag));
  /** @type {Package} */
  const manifest = {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations,
        exports: declarations.map(({ name, tagName = '' }) => ({
          kind: 'custom-element-definition',
          name: tagName,
          declaration: { name, module: MODULE },
        })),
      },
    ],
  };
  writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
