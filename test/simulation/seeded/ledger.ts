import { isDeepStrictEqual } from 'node:util';
import { MODES } from '../../../shared/games/registry.ts';
import { isSolo } from '../../../shared/match/players.ts';
import { verifyReplay } from '../../../shared/match/replay.ts';
import { rowsOf, store } from './scratch-database.ts';

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** A room shows the names that people have in it now. */
const byId = (standings) => standings.map((each) => ({ ...each, player: each.player.id }));
const stateOf = ({ rules, state, players, pauses, resigned }) => ({
  views: (rules.sharesView(state) ? [0] : [...players.keys()]).map((seat) =>
    rules.view(state, seat),
  ),
  players,
  pauses,
  resigned,
});

/** What was played and what was shown, kept across restarts, to hold the store to. */
export class Ledger {
  /** By id, the copy of each match that was last live. */
  matches = new Map();
  /** By id, how far a match must have got whenever it comes out of the store. */
  owed = new Map();
  /** By id, the standings that players were sent. */
  shown = new Map();
  /** The ids of the matches that a player has asked to end, or whose player the host has removed. */
  givenUp = new Set();
  /** By room, when its last match began. */
  startedAtMs = new Map();
  /** The matches that were last live in a process that has died. */
  orphans = new Set();

  constructor(world) {
    this.world = world;
  }

  /** Every match that a room takes up, new or stored, is handed to the journal. */
  watch({ journal }) {
    this.orphans = new Set(this.matches.keys());
    const follow = journal.follow.bind(journal);
    journal.follow = (code, match, origin) => {
      follow(code, match, origin);
      const { id, game, mode } = match.header;
      const before = this.matches.get(id);
      this.matches.set(id, match);
      this.orphans.delete(id);
      if (!before) this.startedAtMs.set(code, this.world.clock.nowMs);
      this.world.note(`${origin} match ${id}, ${game} ${mode}`);
      if (!before) return;
      if (!same([...match.log], before.log.slice(0, match.log.length)))
        this.world.fail('restart', `${id} came back with entries that it never had`);
      // By then its room has run it up to where it stood, or has ended a daily whose day is over.
      queueMicrotask(() => this.checkRestored(match, before));
    };
  }

  /** How far each match in a room has got at this moment. */
  progress(rooms) {
    return rooms.flatMap(({ state: { matches } }) => {
      const { current } = matches;
      if (!current) return [];
      const { header, log } = current.match;
      return { id: header.id, tick: current.currentTick, entries: log.length };
    });
  }

  owe(progress) {
    for (const { id, ...reached } of progress) this.owed.set(id, reached);
    this.world.count('matches owed after a restart', progress.length);
  }

  checkRestored(match, before) {
    const { id } = match.header;
    this.world.count('matches restored');
    this.checkOwed(id, match.tick, match.log);
    if (this.shown.has(id)) this.world.fail('results', `${id} is live again after its result`);
    const isAtSamePoint = match.tick === before.tick && match.log.length === before.log.length;
    if (isAtSamePoint && !isDeepStrictEqual(stateOf(match), stateOf(before)))
      this.world.fail('restart', `${id} came back in another state`);
  }

  checkOwed(id, tick, log) {
    const owed = this.owed.get(id);
    if (!owed || (tick >= owed.tick && log.length >= owed.entries)) return;
    const [kept, due] = [{ tick, entries: log.length }, owed].map((at) => JSON.stringify(at));
    this.world.fail('restart', `${id} was kept up to ${kept}, not ${due}`);
  }

  noteShown({ matchId, standings }) {
    const { world } = this;
    if (same(this.shown.get(matchId), standings)) return;
    this.shown.set(matchId, standings);
    world.count('results shown');
    const stored = rowsOf('matches').find(({ id }) => id === matchId);
    if (!stored) world.fail('results', `${matchId} was shown before it was stored`);
    else if (!isDeepStrictEqual(byId(JSON.parse(stored.standings)), byId(standings)))
      world.fail('results', `${matchId} was shown with other standings than are stored`);
  }

  hasStartedSince(code, sinceMs) {
    return this.startedAtMs.get(code) >= sinceMs;
  }

  /** For when every room has closed: a lone game with a move in it is on offer, or ended with its player's say. */
  async checkWorkedGames() {
    const { world } = this;
    const finished = new Set(rowsOf('matches').map(({ id }) => id));
    for (const [id, match] of this.matches) {
      const { players, header, resigned } = match;
      if (!isSolo(players) || match.inputsOf(0) === 0) continue;
      world.count('worked games');
      const mayResign = header.daily || this.givenUp.has(id);
      if (resigned.has(0) && !mayResign) world.fail('work', `${id} was resigned unasked`);
      // A crash may cost a game that is less than a write old.
      if (finished.has(id) || (this.orphans.has(id) && !this.owed.has(id))) continue;
      const { code } = rowsOf('rooms').find(({ match_id }) => match_id === id) ?? {};
      const offered = await store.savedGames(players[0].id);
      if (!offered.some((game) => game.code === code)) world.fail('work', `${id} has disappeared`);
    }
  }

  /** For the end of a run, when every match is over. */
  audit() {
    const { world } = this;
    const replays = rowsOf('replays').map(({ replay }) => JSON.parse(replay));
    for (const replay of replays) this.checkReplay(replay);
    // A lone game with no move in it gives way to another without a trace.
    const isBlank = (match) => isSolo(match.players) && match.inputsOf(0) === 0;
    for (const id of this.owed.keys())
      if (!replays.some((replay) => replay.id === id) && !isBlank(this.matches.get(id)))
        world.fail('restart', `${id} was lost`);

    const keys = (rows, key) => rows.map(key).sort();
    const results = keys(rowsOf('results'), (row) => [row.match_id, row.seat]);
    const seats = replays.flatMap(({ id, standings }) => standings.map(({ seat }) => [id, seat]));
    if (!same(results, seats.sort())) world.fail('results', 'The rows are not one for each seat');

    const once = (what, list) =>
      new Set(list).size === list.length || world.fail('results', `${what} twice: ${list}`);
    const ratings = rowsOf('ratings');
    const firstTries = replays.filter(({ daily, practice }) => daily && !practice);
    once(
      'A match was rated',
      keys(ratings, (row) => `${row.match_id} ${row.player_id} ${row.board}`),
    );
    once(
      'A daily counted',
      keys(firstTries, ({ daily, game, players }) => `${daily} ${game} ${players[0].id}`),
    );
    world.count('ratings', ratings.length);
  }

  checkReplay(replay) {
    const { world } = this;
    const { id, game, mode, ticks, log } = replay;
    const live = this.matches.get(id);
    world.note(`replay ${id}: ${ticks} ticks, ${log.length} entries`);
    world.count(`${game} ${mode}`);
    for (const kind of ['daily', 'ghost', 'loaded']) if (replay[kind]) world.count(kind);
    if (replay.players.some(({ strength }) => strength)) world.count('with bots');
    this.checkOwed(id, ticks, log);
    if (ticks !== live.tick || !same(log, [...live.log]))
      world.fail('replays', `${id} is not the match that was played`);
    try {
      if (!isDeepStrictEqual(stateOf(verifyReplay(MODES, replay)), stateOf(live)))
        world.fail('replays', `${id} ends in another state than the live match`);
    } catch (error) {
      world.fail('replays', `${id} does not verify: ${error.message}`);
    }
  }
}
