// Makes a plain script of a program in JavaScript, for `javascript.ts` to load. Every line keeps its number.
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { hasErrors } from '../languages.ts';

type Node = ReturnType<typeof javascriptLanguage.parser.parse>['topNode'];

const isFunction = (node: Node | null): boolean =>
  /^(ArrowFunction|FunctionExpression)$/.test(node?.name ?? '');

function statementsOf(code: string): Node[] {
  const statements: Node[] = [];
  const { topNode } = javascriptLanguage.parser.parse(code);
  for (let node = topNode.firstChild; node; node = node.nextSibling) statements.push(node);
  return statements;
}

function withoutExports(code: string): string {
  let script = code;
  for (const statement of statementsOf(code).reverse()) {
    if (statement.name !== 'ExportDeclaration') continue;
    const exported = statement.getChild('default') ?? statement.getChild('export');
    const isNamed = exported?.nextSibling?.getChild('VariableDefinition');
    const end = statement.getChild('ExportGroup') ? statement.to : exported?.to;
    const lineBreaks = code.slice(statement.from, end).replace(/[^\n]/g, '');
    const lead = exported?.name === 'default' && !isNamed ? ';module.exports =' : ';';
    script = script.slice(0, statement.from) + lead + lineBreaks + script.slice(end);
  }
  return script;
}

function isBareFunction(statement: Node): boolean {
  if (statement.name === 'FunctionDeclaration') return !statement.getChild('VariableDefinition');
  return statement.name === 'ExpressionStatement' && isFunction(statement.firstChild);
}

function functionsDeclaredBy(statement: Node): Node[] {
  const names = statement.getChildren('VariableDefinition');
  if (statement.name === 'FunctionDeclaration') return names;
  return names.filter((name) => isFunction(name.nextSibling?.nextSibling ?? null));
}

/** Each statement that could hang first tells its line, and a lone function is handed over. */
function withHooks(code: string): string {
  const statements = statementsOf(code);
  const declared = statements.flatMap(functionsDeclaredBy);
  let script = code;
  if (declared.length === 1) {
    script += `\n;__hooks.only ??= ${code.slice(declared[0].from, declared[0].to)};`;
  }
  for (const statement of statements.reverse()) {
    const { name, from, firstChild } = statement;
    let hook = '';
    if (isBareFunction(statement)) hook = ';__hooks.only = ';
    // Nothing may stand before 'use strict'.
    else if (/Statement|Block$|VariableDeclaration/.test(name) && firstChild?.name !== 'String') {
      hook = `;__hooks.reach(${code.slice(0, from).split('\n').length});`;
    }
    script = script.slice(0, from) + hook + script.slice(from);
  }
  return script;
}

export function asScript(code: string): string {
  const script = withoutExports(code);
  // A hook in the wrong place would garble the browser's own account of a syntax error.
  return hasErrors(javascriptLanguage, script) ? script : withHooks(script);
}
