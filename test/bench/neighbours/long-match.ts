import { openStore } from '../../../server/store/store.ts';
import { hashToken } from '../../../server/tokens.ts';
import { sudokuRace } from '../../../shared/games/sudoku/modes.ts';
import { finish, startMatch } from '../../support/games/matches.ts';
import { batchOf } from '../../support/server/batches.ts';

/** The id of a player, of their token, of their match and of their named save of it. */
export const LONG_MATCH = 'long';

/** Writes a database that holds a sudoku of 240,000 entries, as the first release let anyone make. */
export async function writeLongMatch(file) {
  const player = { id: LONG_MATCH, name: 'Long' };
  const match = startMatch(sudokuRace, { options: { level: 'hard' } });
  Object.assign(match.header, { id: LONG_MATCH }).players[0] = player;
  for (let nth = 0; nth < 240_000; nth++)
    match.append([1 + (nth >> 1), 0, { mark: { cell: nth % 81, digit: 1 + (nth % 9) } }]);

  const store = await openStore({ file });
  await store.addPlayer(player, hashToken(LONG_MATCH), Date.now());
  const { game, mode, options } = match.header;
  await store.keepSave(
    { playerId: LONG_MATCH, game, name: 'Long', overwrite: false },
    { id: LONG_MATCH, game, mode, options, savedAt: new Date().toISOString() },
    { header: match.header, log: [...match.log], tick: match.tick },
  );
  const stored = { replay: finish(match), scoring: 'time', contests: [], finishedAt: Date.now() };
  await store.commit(batchOf({ finished: [stored] }));
  await store.close();
}
