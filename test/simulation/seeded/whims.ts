import { openDaily } from '../../../server/rooms/formats/daily.ts';
import { openAgainstRun } from '../../../server/rooms/formats/ghost-race.ts';
import { loadSave } from '../../../server/rooms/formats/named-save.ts';
import { quickPlay } from '../../../server/rooms/formats/quick-play.ts';
import { MODES } from '../../../shared/games/registry.ts';
import { range } from '../../../shared/range.ts';
import { someSettings } from './moves.ts';
import { rowsOf } from './scratch-database.ts';

// What people do besides playing, each with its weight. The server refuses much of it.

const send = (message) => (person) => person.send(message);
const DAILIES = MODES.filter(({ daily }) => daily);

const ANY_TIME = [
  [2, (person) => person.send({ type: 'sit', seated: person.tab.connection.room.you === null })],
  [1, send({ type: 'leave' })],
  [1, send({ type: 'chat', text: 'hello' })],
  [1, send({ type: 'policy', locked: false })],
  [1, moderate],
  [3, steerCup],
  [1, (person) => person.goSomewhere()],
  [1, (person) => person.closeTabs()],
];

export const BETWEEN_MATCHES = [
  ...ANY_TIME,
  [24, send({ type: 'start' })],
  [3, send({ type: 'ready', ready: true })],
  [4, send({ type: 'addBot', strength: 'easy' })],
  [2, configure],
  [6, planCup],
  [1, removeSomeone],
  [8, raceAGhost],
];

export const IN_A_MATCH = [
  ...ANY_TIME,
  [4, (person) => person.tab.connection.pause()],
  [3, (person) => person.tab.setHidden(true)],
  [2, send({ type: 'resign' })],
  [2, send({ type: 'restart' })],
  [1, (person) => person.send({ type: 'restart', mode: person.world.dice.pick(MODES).name })],
  [1, send({ type: 'end' })],
  [3, saveAndLoad],
];

/** Each gives the room to go to. */
export const WAYS_IN = [
  [
    10,
    (core, { player, world }) => core.hall.create({ player }, someSettings(world.mode, world.dice)),
  ],
  [2, (core, { player, world }) => openDaily(core, { player }, world.dice.pick(DAILIES))],
  [
    1,
    (core, { player, world }) => quickPlay(core, { player }, someSettings(world.mode, world.dice)),
  ],
  [2, async (core, { player }) => (await core.store.savedGames(player.id)).at(0)],
];

function configure(person) {
  const { dice } = person.world;
  person.send({ type: 'configure', ...someSettings(dice.pick(MODES), dice) });
}

function planCup(person) {
  const { dice, mode } = person.world;
  const rounds = range(dice.between(1, 3)).map(() => ({
    ...someSettings(dice.oneIn(2) ? mode : dice.pick(MODES), dice),
    seconds: dice.between(1, 6),
  }));
  person.send({ type: 'cup', rounds, teams: dice.pick([null, 2, 3]) });
}

function steerCup(person) {
  const [{ dice, people }, { cup }] = [person.world, person.tab.connection.room];
  if (!cup) return;
  person.send(
    dice.pick([
      { type: 'hold', held: dice.oneIn(2) },
      { type: 'skip', round: cup.round + dice.below(2) },
      { type: 'endCup' },
      { type: 'dealTeams' },
      { type: 'team', playerId: dice.pick(people).player.id, team: dice.below(3) },
    ]),
  );
}

function moderate(person) {
  const { dice, people } = person.world;
  const type = dice.pick(['rename', 'mute', 'handOver', 'remove']);
  person.send({ type, playerId: dice.pick(people).player.id, name: dice.pick(['Ann', 'Zed']) });
}

function removeSomeone(person) {
  const { seats } = person.tab.connection.room;
  if (seats.length === 0) return;
  person.send({ type: 'remove', playerId: person.world.dice.pick(seats).player.id });
}

function raceAGhost(person) {
  const runs = rowsOf('results').filter(({ cost }) => cost !== null);
  if (runs.length === 0) return;
  const { match_id: matchId, player_id: playerId } = person.world.dice.pick(runs);
  person.ask((core) =>
    openAgainstRun(core, { player: person.player }, { matchId, playerId }, ['ghost', 'seed']),
  );
}

function saveAndLoad(person) {
  const { player, tab } = person;
  person.ask(async (core) => {
    const room = await core.hall.find(tab.code);
    if (!room) return undefined;
    const { header, log, tick } = await room.takeCheckpoint(player.id);
    const save = { header: JSON.stringify(header), log: [JSON.stringify(log)], tick };
    return loadSave(core, { player }, save);
  });
}
