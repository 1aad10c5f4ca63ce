import { describe, expect, it } from 'vitest';
import { solve } from '../../../../server/games/sudoku/solve.ts';
import { MAX_NAMED_SAVES } from '../../../../shared/protocol/limits.ts';
import { range } from '../../../../shared/range.ts';
import { dealtPuzzles, NO_SOLUTION, TWO_SOLUTIONS } from '../../../support/games/sudoku-grids.ts';
import { refusal } from '../../../support/refusal.ts';
import { openSite } from '../../../support/server/test-site.ts';

const [PUZZLES, SAVES] = ['api/players/me/puzzles', 'api/players/me/saves'];
const [{ givens, solution }] = dealtPuzzles(1);

const own = (puzzle) => ({ game: 'sudoku', mode: 'race', options: { puzzle } });

async function playAlone(client) {
  const code = await client.createRoom('sudoku', 'race', { level: 'easy' });
  const socket = client.connect(code);
  await socket.until('room');
  socket.send({ type: 'start' });
  const { view } = await socket.until('view');
  return { code, view };
}

it('serves the library only to a player', async () => {
  const { stranger } = await openSite();
  for (const request of [
    ['POST', 'api/puzzles/inspect', own(givens)],
    ['GET', PUZZLES],
    ['POST', PUZZLES, { ...own(givens), name: 'A' }],
    ['DELETE', `${PUZZLES}/1`],
    ['GET', SAVES],
    ['POST', SAVES, { code: 'AAAAAA', name: 'A' }],
    ['POST', `${SAVES}/1/load`],
    ['DELETE', `${SAVES}/1`],
  ]) {
    expect(await stranger.request(...request)).toMatchObject(refusal(401, 'unauthorized'));
  }
});

describe('an inspection', () => {
  it('tells no solution, one and several apart', async () => {
    const ann = await (await openSite()).join();
    const verdict = async (grid) =>
      (await ann.request('POST', 'api/puzzles/inspect', own(grid))).body.verdict;
    expect(await verdict(NO_SOLUTION)).toEqual({ kind: 'none' });
    expect(await verdict(solution)).toEqual({ kind: 'full' });
    expect(await verdict(givens)).toEqual({
      kind: 'one',
      hardest: { rating: expect.any(Number), technique: expect.stringMatching(/single/) },
    });
    const [first, second] = solve(TWO_SOLUTIONS, 2);
    const cells = range(81).filter((cell) => first[cell] !== second[cell]);
    expect(await verdict(TWO_SOLUTIONS)).toEqual({ kind: 'several', count: 2, cells });
    expect(await verdict('.'.repeat(81))).toMatchObject({ kind: 'several', count: 1000 });
  });
});

describe('a saved puzzle', () => {
  it('is listed with its rating, replaced only on request, and deleted only by its owner', async () => {
    const { join } = await openSite();
    const [ann, bob] = [await join(), await join()];
    const save = (body) => ann.request('POST', PUZZLES, { ...own(givens), ...body });
    await save({ name: ' Zoë  1 ' });
    expect(await save({ name: 'ZOË 1' })).toMatchObject(refusal(409, 'name_taken', /overwrite/));
    expect((await ann.get(PUZZLES)).puzzles).toMatchObject([
      { name: 'Zoë 1', ...own(givens), note: { kind: 'one' } },
    ]);
    const { puzzle } = (await save({ name: 'ZOË 1', overwrite: true })).body;
    expect((await ann.get(PUZZLES)).puzzles).toEqual([puzzle]);

    expect(await bob.request('DELETE', `${PUZZLES}/${puzzle.id}`)).toMatchObject(
      refusal(404, 'not_found'),
    );
    expect((await ann.request('DELETE', `${PUZZLES}/${puzzle.id}`)).status).toBe(204);
    expect((await ann.get(PUZZLES)).puzzles).toEqual([]);
  });

  it('needs a good name and one solution', async () => {
    const ann = await (await openSite()).join();
    for (const [body, code, cause] of [
      [{ name: 'a/b' }, 'bad_save_name', /^name: .*"\/"/],
      [{ name: 'x'.repeat(41) }, 'bad_save_name', /40/],
      [{ overwrite: 'yes' }, 'bad_request', /^overwrite/],
      [own(TWO_SOLUTIONS), 'bad_options', /more than one solution/],
      [own(NO_SOLUTION), 'bad_options', /no solution/],
      [own(solution), 'bad_options', /no blank/],
      [own('123'), 'bad_options', /81/],
      [{ options: {} }, 'bad_options', /of your own/],
      [{ game: 'maze', options: {} }, 'bad_options', /of your own/],
      [{ game: 'chess' }, 'unknown_game', /chess/],
    ]) {
      const answer = await ann.request('POST', PUZZLES, { ...own(givens), name: 'A', ...body });
      expect(answer).toMatchObject(refusal(400, code, cause));
    }
    expect((await ann.get(PUZZLES)).puzzles).toEqual([]);
  });
});

describe('a named save', () => {
  it('is listed without its solution, and loaded and deleted only by its owner', async () => {
    const { join } = await openSite();
    const [ann, bob] = [await join(), await join()];
    const { code, view } = await playAlone(ann);
    const { save } = (await ann.request('POST', SAVES, { code, name: 'Lunch' })).body;
    expect(Object.keys(save)).toEqual(['id', 'name', 'game', 'mode', 'options', 'savedAt']);
    expect(await ann.get(SAVES)).toEqual({ saves: [save] });

    const path = `${SAVES}/${save.id}`;
    expect(await bob.request('POST', `${path}/load`)).toMatchObject(refusal(404, 'not_found'));
    expect(await bob.request('DELETE', path)).toMatchObject(refusal(404, 'not_found'));
    const copy = ann.connect((await ann.request('POST', `${path}/load`)).body.code);
    expect((await copy.until('view')).view).toEqual(view);
    expect((await ann.request('DELETE', path)).status).toBe(204);
    expect(await ann.request('POST', `${path}/load`)).toMatchObject(refusal(404, 'not_found'));
    expect(await ann.request('DELETE', `${SAVES}/%00`)).toMatchObject(refusal(404, 'not_found'));
  });

  it('that is refused leaves the run ranked', async () => {
    const { join, world } = await openSite();
    const [ann, bob] = [await join(), await join()];
    const first = await playAlone(ann);
    for (const at of range(MAX_NAMED_SAVES))
      await ann.request('POST', SAVES, { code: first.code, name: `Game ${at}` });
    const lobby = await ann.createRoom('sudoku', 'race');
    const { code } = await playAlone(ann);
    for (const [client, body, expected] of [
      [ann, { name: 'game 3' }, refusal(409, 'name_taken')],
      [ann, {}, refusal(409, 'library_full', /20/)],
      [ann, { name: '<b>' }, refusal(400, 'bad_save_name', /"<"/)],
      [ann, { code: 'nonsense' }, refusal(400, 'bad_code')],
      [ann, { code: 'AAAAAA' }, refusal(404, 'no_room')],
      [ann, { code: lobby }, refusal(400, 'no_match')],
      [bob, {}, refusal(400, 'not_seated')],
    ]) {
      expect(await client.request('POST', SAVES, { code, name: 'New', ...body })).toMatchObject(
        expected,
      );
    }
    expect((await world.hall.find(code)).state.matches.current.match.wasSaved).toBe(false);
  });

  it('is not for a match with company', async () => {
    const { world, join } = await openSite();
    const ann = await join();
    const code = await world.create('Cat', 'sudoku', 'race');
    const cat = await world.join('Cat', code);
    const socket = ann.connect(code);
    await socket.until('room');
    await cat.send({ type: 'start' });
    expect(await ann.request('POST', SAVES, { code, name: 'A' })).toMatchObject(
      refusal(400, 'not_alone'),
    );
  });
});
