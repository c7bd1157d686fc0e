import { readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import ts from 'typescript';
import { packagePath } from '../src/core/package-path.ts';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function parse(path: string): ts.SourceFile {
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
}

function exportsOf(file: ts.SourceFile): string[] {
  return file.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) =>
      exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [],
    )
    .map(({ name }) => name.text)
    .sort();
}

/** Sorted, since the bundler may move a declaration to another file. */
function declarationsFrom(entries: string[]): string[] {
  const paths = new Set(entries);
  const declarations: string[] = [];
  for (const path of paths) {
    const file = parse(path);
    for (const statement of file.statements) {
      if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) {
        declarations.push(printer.printNode(ts.EmitHint.Unspecified, statement, file));
        continue;
      }
      const from = (statement.moduleSpecifier as ts.StringLiteral | undefined)?.text;
      if (from?.startsWith('.')) paths.add(join(dirname(path), from.replace(/\.js$/, '.d.ts')));
    }
  }
  return declarations.sort();
}

/** The names that each built entry point exports, then every type that they lead to. */
export function describeLibrary(): string {
  const manifest = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const entries = Object.entries<{ types?: string }>(manifest.exports).flatMap(
    ([subpath, { types }]) =>
      types ? [{ name: posix.join(manifest.name, subpath), path: packagePath(types) }] : [],
  );
  const lists = entries.map(({ name, path }) => [name, ...exportsOf(parse(path))].join('\n  '));
  return `${[...lists, ...declarationsFrom(entries.map(({ path }) => path))].join('\n\n')}\n`;
}
