import '../../ui/modal-dialog.ts';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Player } from '../../../shared/match/log.ts';
import { MAX_NAME_LENGTH } from '../../../shared/protocol/limits.ts';
import { teamMark, teamName } from '../../cups/teams.ts';
import { checkbox, picker } from '../../games/option-pickers.ts';
import { explainRefusal } from '../../locales/errors.ts';
import { confirmed } from '../../ui/dialogs.ts';
import { icon } from '../../ui/icons.ts';
import { LightElement } from '../../ui/light-element.ts';
import { valueIn } from '../../ui/text-field.ts';
import type { RoomContext } from '../room-context.ts';

/** A button that opens what a host can do about one person. */
@customElement('gh-person-menu')
export class PersonMenu extends LightElement {
  @property({ attribute: false }) context!: RoomContext;
  @property({ attribute: false }) player!: Player;
  /** While it is open, with the room's last error from before that. */
  @state() private opened: { earlierError: unknown } | undefined;

  override render(): TemplateResult {
    const label = msg(str`Manage ${this.player.name}`);
    return html`<button
        class="button quiet small square"
        aria-haspopup="dialog"
        aria-label=${label}
        title=${label}
        @click=${() => (this.opened = { earlierError: this.context.connection.error })}
      >
        ${icon('more')}
      </button>
      ${
        this.opened &&
        html`<gh-modal-dialog
          .heading=${this.player.name}
          .content=${this.renderChoices()}
          .onClose=${() => (this.opened = undefined)}
        ></gh-modal-dialog>`
      }`;
  }

  private renderChoices(): TemplateResult {
    const { room, connection } = this.context;
    const { id: playerId, name, strength } = this.player;
    const isOther = playerId !== room.hostId;
    const isOtherPerson = isOther && !strength;
    const mute = (muted: boolean): boolean => connection.send({ type: 'mute', playerId, muted });
    const error = connection.error === this.opened?.earlierError ? undefined : connection.error;
    return html`<form class="row rename" @submit=${this.rename}>
        <label class="text-field push">
          <span class="muted">${msg('Name in this room')}</span>
          <input
            class="field"
            dir="auto"
            name="given"
            autocomplete="off"
            maxlength=${MAX_NAME_LENGTH}
            .value=${name}
          />
        </label>
        <button class="button">${msg('Rename')}</button>
      </form>
      <p class="danger" role="alert" ?hidden=${!error}>${error && explainRefusal(error)}</p>
      ${this.renderTeams()}
      ${isOtherPerson && room.chat ? checkbox(msg('Mute in the chat'), room.muted.includes(playerId), mute) : nothing}
      <div class="row even" ?hidden=${!isOther}>
        <button class="button" ?hidden=${!isOtherPerson} @click=${this.handOver}>
          ${msg('Make host')}
        </button>
        <button class="button" @click=${this.expel}>${msg('Remove')}</button>
      </div>`;
  }

  private renderTeams(): TemplateResult | undefined {
    const { room, connection } = this.context;
    const row = room.cup?.table.find(({ player }) => player.id === this.player.id);
    if (!row || !room.cup || !room.can.includes('team')) return undefined;
    const picks = room.cup.teams.map((_, team) => ({
      face: html`<span aria-hidden="true">${teamMark(team)}</span> ${teamName(team)}`,
      isChosen: row.team === team,
      choose: () => connection.send({ type: 'team', playerId: row.player.id, team }),
    }));
    return picker(msg('Team'), picks);
  }

  /** An empty field gives them their own name back. */
  private readonly rename = (event: SubmitEvent & { target: HTMLFormElement }): void => {
    event.preventDefault();
    const { connection } = this.context;
    const name = valueIn(event.target, 'given')?.trim() ?? '';
    this.opened = { earlierError: connection.error };
    connection.send({ type: 'rename', playerId: this.player.id, name: name === '' ? null : name });
  };

  private readonly handOver = (): void => {
    this.context.connection.send({ type: 'handOver', playerId: this.player.id });
  };

  private readonly expel = async (): Promise<void> => {
    const { id: playerId, name, strength } = this.player;
    const text = msg('Their chat lines and points go too, and they cannot come back to this room.');
    if (strength ?? (await confirmed(msg(str`Remove ${name}`), text, msg('Remove'))))
      this.context.connection.send({ type: 'remove', playerId });
  };
}
