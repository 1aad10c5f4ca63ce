import { describe, expect, it } from 'vitest';
import { isSound, solutionOf } from '../../../../shared/games/maze/maze.ts';
import { mazeFrom } from '../../../support/games/mazes.ts';
import { gridhall } from '../../../support/server/built-server.ts';

const generate = (flags) => gridhall(['maze', 'generate', ...flags.split(' ')]);
const printed = async (flags) => (await generate(flags).exited).stdout;

describe('gridhall maze generate', () => {
  it('draws one maze alike as text, SVG and JSON, with its solution', async () => {
    const flags = '--algorithm Wilson --width 12 --height 7 --seed oak';
    const [json, text, svg] = await Promise.all(
      ['json', 'text --solution', 'SVG --solution'].map((format) =>
        printed(`${flags} --format ${format}`),
      ),
    );
    const maze = JSON.parse(json);
    const { length } = solutionOf(maze);
    expect([Object.keys(maze), isSound(maze)]).toEqual([['width', 'height', 'cells'], true]);
    expect(mazeFrom(text.replaceAll('*', ' '))).toEqual(maze);
    expect(text.match(/\*/g)).toHaveLength(2 * length - 1);
    const wallLength = [...svg.matchAll(/\d[hv](\d+)/g)].reduce(
      (sum, [, run]) => sum + Number(run),
      0,
    );
    expect([wallLength, /points="(.*?)"/.exec(svg)[1].split(' ').length]).toEqual([11 * 6, length]);
  });

  it.each([
    ['--width 2001', /--width: .*2 to 2000/],
    ['--height 1.5', /--height: /],
    ['--algorithm eller', /--algorithm: .*dfs, prim/],
    ['--format png', /--format: /],
    ['--widht 9', /unknown option/],
  ])('refuses %s in one line', async (flags, cause) => {
    const { code, stdout, stderr } = await generate(flags).exited;
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([
      1,
      '',
      [expect.stringMatching(cause)],
    ]);
  });

  it('stops quietly when its reader does', async () => {
    const { child, exited } = generate('--width 600 --height 600');
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await exited).toMatchObject({ code: 0, stderr: '' });
  });
});
