import * as z from 'zod/mini';
import { playerSchema, type Player } from '../../../shared/match/log.ts';
import { isServerRun, NO_NAME } from '../../../shared/match/players.ts';
import { pickBadge } from '../../../shared/protocol/badges.ts';
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits.ts';
import { nameKey } from '../../../shared/protocol/name-key.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { generatedNameOf } from '../../guest-names.ts';

const tagSchema = z.object({
  /** As the rest of the site knows them. */
  own: playerSchema,
  /** By the host. */
  given: z.optional(z.string()),
  /** Only for someone who has had a seat. */
  badge: z.optional(z.int()),
});

export const nameTagsRecordSchema = z.object({
  generatedOnly: z.boolean(),
  tags: z.array(tagSchema),
});
type NameTagsRecord = z.infer<typeof nameTagsRecordSchema>;

interface Tag extends z.infer<typeof tagSchema> {
  shown: Player;
  /** Of the name that is shown, if nobody else may show it. */
  key?: string;
}

/** The name and the avatar that each player has in one room. No two people show the same name. */
export class NameTags {
  /** Goes up whenever someone's name changes. */
  revision = 0;
  private readonly tags = new Map<string, Tag>();
  private readonly keys = new Set<string>();
  private isGeneratedOnly = false;

  get generatedOnly(): boolean {
    return this.isGeneratedOnly;
  }

  /** Those who only watch get their tags anew when they come back. */
  get record(): NameTagsRecord {
    const lasting = [...this.tags.values()].filter((tag) => (tag.badge ?? tag.given) !== undefined);
    const tags = lasting.map(({ own, given, badge }) => ({ own, given, badge }));
    return { generatedOnly: this.generatedOnly, tags };
  }

  restore({ generatedOnly, tags }: NameTagsRecord): void {
    this.isGeneratedOnly = generatedOnly;
    for (const tag of tags) this.add(tag);
  }

  has(playerId: string): boolean {
    return this.tags.has(playerId);
  }

  /** It follows the player's later names. */
  tagOf(playerId: string): Readonly<Tag> {
    return this.find(playerId);
  }

  shown(playerId: string): Player {
    return this.find(playerId).shown;
  }

  /** The name that is shown, if it is not the player's own. */
  aliasOf(playerId: string): string | undefined {
    const { own, shown } = this.find(playerId);
    return shown.name === own.name ? undefined : shown.name;
  }

  badgeOf(playerId: string): number {
    const tag = this.find(playerId);
    tag.badge ??= pickBadge(
      playerId,
      [...this.tags.values()].flatMap(({ badge }) => badge ?? []),
    );
    return tag.badge;
  }

  /** For a newcomer, and for someone who has changed their own name. */
  note(own: Player): void {
    const tag = this.tags.get(own.id);
    if (!tag) this.add({ own });
    else if (own.name !== tag.own.name) this.relabel(Object.assign(tag, { own }));
  }

  /** Null gives them their own name back. */
  give(playerId: string, name: string | null): void {
    const tag = this.find(playerId);
    if (name !== null && nameKey(name) !== tag.key && this.keys.has(nameKey(name)))
      throw new Refusal('name_in_room', 'Someone else in this room has that name');
    this.relabel(Object.assign(tag, { given: name ?? undefined }));
  }

  /** For someone who is removed, banned or deleted, and whose seat or points are still shown. */
  erase(playerId: string): void {
    const tag = this.find(playerId);
    this.relabel(Object.assign(tag, { own: { ...tag.own, name: NO_NAME }, given: undefined }));
  }

  allowOnlyGenerated(isOn: boolean): void {
    if (isOn === this.isGeneratedOnly) return;
    this.isGeneratedOnly = isOn;
    this.keys.clear();
    for (const tag of this.tags.values()) tag.key = undefined;
    for (const tag of this.tags.values()) this.relabel(tag);
  }

  /** A name that the host gave waits for its player, who would otherwise be rid of it by leaving. */
  keepOnly(isShown: (playerId: string) => boolean): void {
    for (const [id, tag] of this.tags) {
      if (isShown(id)) continue;
      tag.badge = undefined;
      if (tag.given !== undefined) continue;
      if (tag.key !== undefined) this.keys.delete(tag.key);
      this.tags.delete(id);
    }
  }

  private add(fields: z.infer<typeof tagSchema>): void {
    const tag = { ...fields, shown: fields.own };
    this.tags.set(tag.own.id, tag);
    this.label(tag);
  }

  private relabel(tag: Tag): void {
    const { name } = tag.shown;
    this.label(tag);
    if (tag.shown.name !== name) this.revision++;
  }

  private label(tag: Tag): void {
    const { own, given } = tag;
    if (tag.key !== undefined) this.keys.delete(tag.key);
    [tag.shown, tag.key] = [own, undefined];
    // A ghost has its player's name, even when it races that player.
    if (own.ghost === true || own.name === NO_NAME) return;
    const mustBeGenerated = this.isGeneratedOnly && !isServerRun(own);
    const wanted = given ?? (mustBeGenerated ? generatedNameOf(own) : own.name);
    const name = this.freeNameLike(wanted);
    [tag.shown, tag.key] = [name === own.name ? own : { ...own, name }, nameKey(name)];
    this.keys.add(tag.key);
  }

  /** "Sam", and then "Sam 2". */
  private freeNameLike(wanted: string): string {
    const key = nameKey(wanted);
    if (!this.keys.has(key)) return wanted;
    const stem = Array.from(wanted)
      .slice(0, MAX_NAME_LENGTH - 3)
      .join('')
      .trimEnd();
    const stemKey = nameKey(stem);
    let number = 2;
    while (this.keys.has(`${stemKey} ${number}`)) number++;
    return `${stem} ${number}`;
  }

  private find(playerId: string): Tag {
    const tag = this.tags.get(playerId);
    if (!tag) throw new Refusal('not_found', 'Nobody here has that id');
    return tag;
  }
}
