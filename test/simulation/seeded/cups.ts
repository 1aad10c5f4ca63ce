import { rowsOf } from './scratch-database.ts';

/** What players were shown of each cup, to hold its stored table to. */
export class CupLedger {
  /** By cup, the matches that have been shown as counted. */
  counted = new Map();

  constructor(world) {
    this.world = world;
  }

  noteShown({ id, schedule }) {
    const matchIds = schedule.flatMap(({ matchId }) => matchId ?? []);
    this.counted.set(id, new Set([...(this.counted.get(id) ?? []), ...matchIds]));
  }

  /** For the end of a run, when every room has closed. */
  audit() {
    const fail = (detail) => this.world.fail('cups', detail);
    const cups = rowsOf('cups').map(({ record }) => JSON.parse(record));
    const matchIds = cups.flatMap(({ schedule }) =>
      schedule.flatMap(({ matchId }) => matchId ?? []),
    );
    if (new Set(matchIds).size < matchIds.length) fail('A match counted twice');
    for (const [id, shown] of this.counted)
      for (const matchId of shown)
        if (!matchIds.includes(matchId)) fail(`${id} has lost ${matchId}`);
    for (const cup of cups) {
      if (!cup.finished) fail(`${cup.id} never ended`);
      cup.schedule.forEach(({ matchId }, round) => matchId && this.checkRound(cup, round, matchId));
    }
  }

  checkRound({ id, table, teams }, round, matchId) {
    const { world } = this;
    const standings = JSON.parse(rowsOf('matches').find((match) => match.id === matchId).standings);
    const { log } = world.ledger.matches.get(matchId);
    const earned = new Map(
      standings.map(({ player, seat, place }) => {
        const noBetter = standings.filter((other) => other.place >= place).length;
        const hasPlayed = [...log].some(([, by, what]) => by === seat && typeof what === 'object');
        return [player.id, hasPlayed ? Math.ceil((100 * noBetter) / standings.length) : 0];
      }),
    );
    for (const { player, points } of table)
      if (points[round] !== (earned.get(player.id) ?? 0))
        world.fail('cups', `${player.id} has ${points[round]} for round ${round + 1} of ${id}`);
    for (const { team, points } of teams)
      if (points[round] > Math.max(...earned.values()))
        world.fail(
          'cups',
          `Team ${team} has more than anyone earned in round ${round + 1} of ${id}`,
        );
    world.count(teams.length > 0 ? 'team rounds' : 'cup rounds');
  }
}
