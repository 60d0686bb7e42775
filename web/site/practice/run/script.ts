// Makes a plain script of a program that was written as a module. Every line keeps its number.
import { javascriptLanguage } from '@codemirror/lang-javascript';

export function asScript(code: string): string {
  let script = code;
  const { topNode } = javascriptLanguage.parser.parse(code);
  for (const statement of topNode.getChildren('ExportDeclaration').reverse()) {
    const exported = statement.getChild('default') ?? statement.getChild('export');
    const isNamed = exported?.nextSibling?.getChild('VariableDefinition');
    const end = statement.getChild('ExportGroup') ? statement.to : exported?.to;
    const lineBreaks = code.slice(statement.from, end).replace(/[^\n]/g, '');
    const lead = exported?.name === 'default' && !isNamed ? ';module.exports =' : ';';
    script = script.slice(0, statement.from) + lead + lineBreaks + script.slice(end);
  }
  return script;
}
