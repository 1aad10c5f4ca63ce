import { routeThrough } from '../games/mazes.ts';

// Scripts that fill the boards for a browser to look at.

export const ODD_NAMES = ['<img src=x onerror=a()>', '王小明', 'مريم 12', 'W'.repeat(24)];

/** Starts the match in a room, lets `play` have it, and resolves with the result. */
async function playIn(client, code, play) {
  const socket = client.connect(code);
  await socket.until('room');
  socket.send({ type: 'start' });
  await socket.until('room', ({ phase }) => phase === 'playing');
  await socket.until('view');
  await play(socket);
  const result = await socket.until('result');
  await socket.close();
  return result;
}

/** Tetris gives two points for each row of a hard drop, so more drops make a better score. */
function dropAndResign(drops) {
  return async (socket) => {
    for (let drop = 0; drop < drops; drop++)
      socket.send({ type: 'input', input: { action: 'hardDrop' } });
    await socket.until('view', ({ view }) => view.boards[0].placed === drops);
    socket.send({ type: 'resign' });
  };
}

export async function scoreInMarathon(client, drops) {
  return playIn(client, await client.createRoom('tetris', 'marathon'), dropAndResign(drops));
}

export async function playDailyTetris(client, drops) {
  const { code } = (await client.request('POST', 'api/dailies/tetris')).body;
  return playIn(client, code, dropAndResign(drops));
}

export async function finishMaze(client) {
  const code = await client.createRoom('maze', 'race', { size: 'easy', algorithm: 'prim' });
  return playIn(client, code, async (socket) => {
    const at = () => String(socket.last('view').view.racers[0].at);
    for (const move of routeThrough(socket.last('view').view)) {
      const before = at();
      socket.send({ type: 'input', input: { move } });
      await socket.until('view', () => at() !== before);
    }
  });
}
