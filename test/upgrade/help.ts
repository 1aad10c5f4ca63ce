import { expect } from 'vitest';
import { runCommand } from './releases.ts';

/** What `--help` says that a command takes. */
export async function helpOf(words, options) {
  const { code, stdout } = await runCommand({ args: [...words, '--help'] }, {}, options);
  // An unknown command gets the help of the one above it.
  const usage = ['Usage: gridhall', ...words, ''].join(' ');
  expect([code, stdout.slice(0, usage.length)]).toEqual([0, usage]);

  const entries = (heading) =>
    stdout
      .split('\n\n')
      .filter((section) => section.startsWith(heading))
      .flatMap((section) => section.split(/\n {2}(?=\S)/).slice(1));
  const operands = stdout.split('\n')[0].replace(/\[(options|command)\]/g, '');
  const flags = entries('Options:').flatMap((entry) => {
    const [spelling] = entry.split(/\s{2}/);
    const byDefault = /\(default: (.*)\)/.exec(entry.replace(/\s+/g, ' '))?.[1];
    const flag = { takesValue: /[<[]/.test(spelling), ...(byDefault && { byDefault }) };
    return spelling.match(/(?<!\S)--?[\w-]+/g).map((name) => [name, flag]);
  });
  return {
    fewestArguments: operands.split('<').length - 1,
    mostArguments: operands.split(/[<[]/).length - 1,
    flags: Object.fromEntries(flags),
    commands: entries('Commands:').map((entry) => /[\w-]+/.exec(entry)[0]),
  };
}
