import { msg } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isMember } from '../../shared/protocol/club-roles.ts';
import { caller, EVERYONE } from '../net/api.ts';
import { ownClubs } from '../net/session.ts';
import { LightElement } from '../ui/light-element.ts';

export function clubIn(query: URLSearchParams): string | undefined {
  return query.get('club') ?? undefined;
}

/** Chooses among whom a leaderboard is shown. Someone who is in no club sees nothing of it. */
@customElement('gh-club-tabs')
export class ClubTabs extends LightElement {
  @property() club: string | undefined;
  @property({ attribute: false }) linkTo!: (club: string | undefined) => string;
  private readonly clubs = new Task(this, ownClubs, () => []);

  override render(): TemplateResult | undefined {
    const clubs = this.clubs.value?.filter(({ role }) => isMember(role)) ?? [];
    this.hidden = clubs.length === 0;
    if (this.hidden) return undefined;
    const usual = caller.homeClub ?? EVERYONE;
    const tab = ({ id, name }: { id: string; name: string }): TemplateResult =>
      html`<a
        href=${this.linkTo(id === usual ? undefined : id)}
        aria-current=${id === (this.club ?? usual)}
        ><bdi>${name}</bdi></a
      >`;
    return html`<nav class="picker" aria-label=${msg('Ranked among')}>
      ${[{ id: EVERYONE, name: msg('Everyone') }, ...clubs].map(tab)}
    </nav>`;
  }
}
