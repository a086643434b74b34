import { readFileSync } from 'node:fs';
import { require } from './store.ts';

function membersOf(ts, node) {
  if (ts.isIntersectionTypeNode(node)) return node.types.flatMap((part) => membersOf(ts, part));
  return (node.members ?? []).filter((member) => ts.isPropertySignature(member));
}

/** The object types of a declaration file: by name, what each extends, and its fields with their types as written. */
export function typesIn(file) {
  const ts = require('typescript');
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  const declared = source.statements.filter(
    (each) => ts.isInterfaceDeclaration(each) || ts.isTypeAliasDeclaration(each),
  );
  return new Map(
    declared.map((each) => [
      each.name.text,
      {
        bases: (each.heritageClauses?.[0].types ?? []).map((base) => base.getText(source)),
        fields: membersOf(ts, each.type ?? each).map(({ name, type }) => [name.text, type.getText(source)]),
      },
    ]),
  );
}

/** Throws if the value has a field that the type lacks, or one of another type. */
export function holdToType(types, type, value) {
  if (value === undefined) return;
  if (type.endsWith('[]')) return value.forEach((item) => void holdToType(types, type.slice(0, -2), item));
  if (/^(string|number|boolean)$/.test(type) && typeof value !== type) throw new Error(`${value} is no ${type}.`);
  const fieldsOf = (name) => [...(types.get(name)?.fields ?? []), ...(types.get(name)?.bases ?? []).flatMap(fieldsOf)];
  const fields = new Map(fieldsOf(type));
  for (const [name, inner] of fields.size > 0 ? Object.entries(value) : []) {
    if (!fields.has(name)) throw new Error(`${type} has no field ${name}.`);
    holdToType(types, fields.get(name), inner);
  }
}
