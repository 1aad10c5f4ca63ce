import './next-round.ts';
import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PlayMode } from '../../../shared/match/mode.ts';
import type { CupPlan, LiveCup, Round } from '../../../shared/protocol/cups.ts';
import { MAX_CUP_TEAMS } from '../../../shared/protocol/limits.ts';
import { range } from '../../../shared/range.ts';
import { cupLength, formatLimit, roundRow } from '../../cups/round-rows.ts';
import { cupPresets } from '../../games/cup-presets.ts';
import { picker } from '../../games/option-pickers.ts';
import { CARDS } from '../../games/registry.ts';
import { LightElement } from '../../ui/light-element.ts';
import { failure, sectionHead } from '../../ui/notices.ts';
import type { RoomContext } from '../room-context.ts';
import { roundEditor } from './round-editor.ts';

const isSameRound = (preset: Round, round: Round | undefined): boolean =>
  preset.game === round?.game &&
  preset.mode === round.mode &&
  preset.seconds === round.seconds &&
  Object.entries(preset.options).every(([name, value]) => round.options[name] === value);

/** A cup's rounds and teams, before it starts. The host chooses them, and the others look on. */
@customElement('gh-cup-setup')
export class CupSetup extends LightElement {
  @property({ attribute: false }) context!: RoomContext;
  @property({ attribute: false }) cup!: LiveCup;
  @state() private isEditing = false;

  /** Only a game's own code knows how many its modes seat. */
  private readonly modes = new Task(
    this,
    async ([isHost]) => {
      const modules = await Promise.all(isHost ? CARDS.map((card) => card.load()) : []);
      return modules.flatMap((module) => module.default.modes);
    },
    () => [this.context.isHost] as const,
  );

  override render(): TemplateResult {
    const { schedule } = this.cup;
    const rows = schedule.map((round, index) =>
      roundRow(round, index, html`<span class="muted limit">${formatLimit(round.seconds)}</span>`),
    );
    const list = html`<ol class="rows round-list">
      ${rows}
    </ol>`;
    const first = html`<gh-next-round
      .round=${schedule[0]}
      .label=${msg('First round')}
    ></gh-next-round>`;
    const head = sectionHead(msg('Rounds'), cupLength(schedule));
    if (!this.context.room.can.includes('cup'))
      return html`${first}
        <div>${head}${list}</div>`;
    if (this.modes.error) return failure(this.modes.error, () => location.reload());
    return html`${head} ${this.renderPresets()}
      ${this.isEditing ? roundEditor(schedule, this.offered, (rounds) => this.change({ rounds })) : list}
      ${this.renderCrowding()}
      <div class="row even">
        <button
          class="button small"
          aria-expanded=${this.isEditing}
          @click=${() => (this.isEditing = !this.isEditing)}
        >
          ${this.isEditing ? msg('Done') : msg('Edit the rounds')}
        </button>
        <button class="button small" @click=${this.dropCup}>${msg('Play single matches')}</button>
      </div>
      ${this.renderTeams()} ${first}`;
  }

  private get people(): number {
    return this.cup.table.filter(({ player }) => !player.strength).length;
  }

  /** The modes that seat everyone who is here, and that have a winner. */
  private get offered(): PlayMode[] {
    return (this.modes.value ?? []).filter(
      ({ rules }) => rules.seats.max >= Math.max(2, this.people) && !rules.isCooperative,
    );
  }

  private isOffered({ game, mode }: Round): boolean {
    return this.offered.some((each) => each.game === game && each.name === mode);
  }

  private renderPresets(): TemplateResult {
    const { schedule } = this.cup;
    const presets = cupPresets().filter(({ rounds }) =>
      rounds.every((round) => this.isOffered(round)),
    );
    const picks = presets.map(({ title, rounds }) => ({
      face: html`${title} <small>${cupLength(rounds)}</small>`,
      isChosen:
        rounds.length === schedule.length &&
        rounds.every((round, at) => isSameRound(round, schedule.at(at))),
      choose: () => this.change({ rounds }),
    }));
    return html`<div class="cup-presets">
      ${picks.length > 0 ? picker(msg('Cup'), picks) : nothing}
    </div>`;
  }

  /** People may have arrived since the rounds were chosen. */
  private renderCrowding(): TemplateResult | undefined {
    const seatsOf = ({ game, mode }: Round): number =>
      this.modes.value?.find((each) => each.game === game && each.name === mode)?.rules.seats.max ??
      Infinity;
    const round = this.cup.schedule.findIndex((each) => seatsOf(each) < this.people) + 1;
    if (round === 0) return undefined;
    return html`<p class="danger" role="status">
      ${msg(str`Round ${round} has too few seats for everyone here. Change it, or some will sit it out.`)}
    </p>`;
  }

  private renderTeams(): TemplateResult {
    const count = this.cup.teams.length;
    const counts = [0, ...range(MAX_CUP_TEAMS + 1).slice(2)];
    const picks = counts.map((teams) => ({
      face: teams === 0 ? msg('None', { id: 'no-teams' }) : teams,
      isChosen: teams === count,
      choose: () => this.change({ teams: teams || null }),
    }));
    return html`<div class="row cup-teams">
      ${picker(msg('Teams'), picks)}
      <button
        class="button small"
        ?hidden=${count === 0}
        @click=${() => this.context.connection.send({ type: 'dealTeams' })}
      >
        ${msg('Even out')}
      </button>
    </div>`;
  }

  private change(change: Partial<CupPlan>): void {
    const { schedule: rounds, teams } = this.cup;
    this.context.connection.send({ type: 'cup', rounds, teams: teams.length || null, ...change });
  }

  private readonly dropCup = (): void => {
    const { game, mode, options } = this.cup.schedule[0];
    this.context.connection.send({ type: 'configure', game, mode, options });
  };
}
