import type { Player } from '../../../shared/match/log.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import type { ChatMessage } from '../../../shared/protocol/server-messages.ts';
import { newId } from '../../random-ids.ts';
import type { NameTags } from './name-tags.ts';

const LINES_FOR_NEWCOMERS = 50;
/** More than a crowded room can say while its announcements wait. */
const LINES_KEPT = 300;
const QUOTED = { before: 5, after: 2 };

interface Line {
  number: number;
  message: ChatMessage;
  json: string;
}

/** How far one reader has got. */
export interface Bookmark {
  said: number;
  revision: number;
}

const noSuchLine = (): Refusal => new Refusal('not_found', 'No line has that id');

/** What has been said in a room. It is not stored. */
export class ChatLog {
  private lines: Line[] = [];
  private said = 0;
  /** Goes up whenever a line that readers may have is deleted or changed. */
  private revision = 0;
  private namesRevision = 0;
  private replacement: string | undefined;

  constructor(private readonly names: NameTags) {}

  get bookmark(): Bookmark {
    return { said: this.said, revision: this.revision };
  }

  add(player: Player, text: string): void {
    const message = { type: 'chat', id: newId(), player, text } as const;
    this.lines.push({ number: this.said++, message, json: JSON.stringify(message) });
    if (this.lines.length > LINES_KEPT) this.lines.shift();
    this.replacement = undefined;
  }

  delete(id: string): void {
    if (!this.lines.some(({ message }) => message.id === id)) throw noSuchLine();
    this.revise(this.lines.filter(({ message }) => message.id !== id));
  }

  /** A line at position 0, among its neighbours. */
  quote(id: string): (ChatMessage & { position: number })[] {
    const at = this.lines.findIndex(({ message }) => message.id === id);
    if (at < 0) throw noSuchLine();
    return this.lines
      .map(({ message }, index) => ({ ...message, position: index - at }))
      .filter(({ position }) => position >= -QUOTED.before && position <= QUOTED.after);
  }

  deleteAllOf(playerId: string): void {
    this.revise(this.lines.filter(({ message }) => message.player.id !== playerId));
  }

  get authorIds(): string[] {
    return this.lines.map(({ message }) => message.player.id);
  }

  followNames(): void {
    if (this.namesRevision === this.names.revision) return;
    this.namesRevision = this.names.revision;
    this.revise(
      this.lines.map((line) => {
        const player = this.names.shown(line.message.player.id);
        if (player.name === line.message.player.name) return line;
        const message = { ...line.message, player };
        return { ...line, message, json: JSON.stringify(message) };
      }),
    );
  }

  /** The messages that bring a reader up to date. Without a bookmark, they are a newcomer. */
  since(bookmark: Bookmark | undefined): string[] {
    const { said, revision } = bookmark ?? {
      said: this.said - LINES_FOR_NEWCOMERS,
      revision: this.revision,
    };
    const unread = said < this.said ? this.lines.filter(({ number }) => number >= said) : [];
    const messages = unread.map(({ json }) => json);
    if (revision === this.revision) return messages;
    const left = this.lines.slice(-LINES_FOR_NEWCOMERS).map(({ json }) => json);
    this.replacement ??= `{"type":"chatLog","lines":[${left.join()}]}`;
    return [...messages, this.replacement];
  }

  private revise(lines: Line[]): void {
    if (this.lines.every((line, index) => line === lines[index])) return;
    [this.lines, this.replacement] = [lines, undefined];
    this.revision++;
  }
}
