import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const MAX_FILES_IN_FOLDER = 22;

function typeScriptIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : typeScriptIn(path);
    return path.endsWith('.ts') ? [path] : [];
  });
}

/** Types count. An `import()` does not: it is how a page or a game loads later. */
function staticImportsOf(file) {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  return source.statements
    .map(({ moduleSpecifier }) => moduleSpecifier?.text)
    .filter((name) => name?.startsWith('.') && name.endsWith('.ts'))
    .map((name) => join(dirname(file), name));
}

function circlesAmong(files, importsOf) {
  const circles = [];
  const seen = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of importsOf(file)) visit(imported, [...path, file]);
  }
  for (const file of files) visit(file, []);
  return circles;
}

const SOURCE = ['client', 'server', 'shared'].flatMap(typeScriptIn);

it('tells a circle from two ways to one file', () => {
  const imports = { a: ['b', 'c'], b: ['d'], c: ['d', 'e'], d: [], e: ['c'] };
  expect(circlesAmong(['a'], (file) => imports[file])).toEqual(['c → e → c']);
});

it('has no circle of static imports', () => {
  expect(staticImportsOf('client/main.ts')).toContain(join('client', 'app', 'app.ts'));
  expect(circlesAmong(SOURCE, staticImportsOf)).toEqual([]);
});

it(`has no folder of more than ${MAX_FILES_IN_FOLDER} TypeScript files`, () => {
  const folders = [...SOURCE, ...typeScriptIn('test')].map(dirname);
  const isCrowded = (folder) =>
    folders.filter((other) => other === folder).length > MAX_FILES_IN_FOLDER;
  expect([...new Set(folders)].filter(isCrowded)).toEqual([]);
});
