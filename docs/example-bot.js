// Joins a maze room and keeps its right hand on the wall: node example-bot.js INVITE_LINK
import WebSocket from 'ws';

const DIRECTIONS = ['up', 'right', 'down', 'left'];
const [, site, code] = /^(.*)\/r\/(\w+)/.exec(process.argv[2]);

const signUp = await fetch(`${site}/api/players`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ name: 'Right hand', bot: true }),
});
const { token } = await signUp.json();
const socket = new WebSocket(`${site.replace('http', 'ws')}/ws/rooms/${code}?format=json`, {
  headers: { authorization: `Bearer ${token}` },
});
const send = (message) => socket.send(JSON.stringify(message));

let [seat, heading, movedFrom] = [null, 1, null];

function step({ width, cells, racers }) {
  const [x, y] = racers[seat].at;
  const cell = y * width + x;
  if (cell === movedFrom || racers[seat].finished) return;
  // A cell is the sum of its open sides: up 1, right 2, down 4, left 8.
  const ways = [1, 0, 3, 2].map((turn) => (heading + turn) % 4);
  heading = ways.find((way) => cells[cell] & (1 << way));
  movedFrom = cell;
  send({ type: 'input', input: { move: DIRECTIONS[heading] } });
}

socket.on('open', () => send({ type: 'ready', ready: true }));
socket.on('message', (text) => {
  const message = JSON.parse(text);
  if (message.type === 'room') seat = message.you;
  if (message.type === 'view' && seat !== null) step(message.view);
  if (message.type === 'error') console.error(message.message);
  if (message.type === 'result' && movedFrom !== null) {
    console.log(message.standings.find((standing) => standing.seat === seat));
    socket.close();
  }
});
