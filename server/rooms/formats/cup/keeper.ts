import type { RoomState } from '../../room-state.ts';
import type { Journal } from '../../storage/journal.ts';
import { describeCup } from './table.ts';
import type { CupSheet } from './sheet.ts';

/** Hands a room's cup to the store whenever it changes, so that its page outlasts the room. */
export class CupKeeper {
  private kept: { sheet: CupSheet; namesRevision: number } | undefined;

  constructor(
    private readonly room: RoomState,
    private readonly journal: Pick<Journal, 'saveCup'>,
  ) {}

  update(): void {
    const { code, venue, names, next } = this.room;
    const sheet = next.format.cup?.sheet;
    if (!sheet || sheet.stage === 'setup') return;
    if (this.kept?.sheet === sheet && this.kept.namesRevision === names.revision) return;
    this.kept = { sheet, namesRevision: names.revision };
    const aliases = sheet.entrants.map(({ id }) => [id, names.aliasOf(id)] as const);
    this.journal.saveCup({
      code,
      clubId: venue.clubId,
      cup: describeCup(sheet, names),
      aliases: Object.fromEntries(aliases),
    });
  }
}
