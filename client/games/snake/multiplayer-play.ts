import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Field } from '../../../shared/games/snake/field.ts';
import type { Snake } from '../../../shared/games/snake/snake.ts';
import { placesOf } from '../../../shared/match/standings.ts';
import { TICKS_PER_SECOND } from '../../../shared/match/time.ts';
import { clockFace, type Stat } from '../../board/hud.ts';
import { liveStandings } from '../../board/live-standings.ts';
import { directionPad } from '../../board/pad.ts';
import type { GameContent } from '../../board/play-context.ts';
import { formatNumber } from '../../locales/format.ts';
import type { Scene } from '../../net/match-source.ts';
import { fateOf, roundAnnouncement } from './announcements.ts';
import { SteeredSnake } from './steered.ts';

/** For how long after hatching a player's snake is pointed out. */
const NEWBORN_TICKS = 2 * TICKS_PER_SECOND;
const NAMED_SNAKES = 5;

/** Battle and arena. One goes by rounds won and the other by points. */
@customElement('gh-snake-multiplayer')
export class SnakeMultiplayerPlay extends SteeredSnake {
  protected readonly controls = [...this.arrows.values()];
  private newbornUntilTick = NEWBORN_TICKS;

  protected content(scene: Scene<Field>): GameContent {
    const { view, tick } = scene;
    const own = this.seat === null ? undefined : view.snakes.at(this.seat);
    if (!own?.alive || tick <= view.stillUntilTick) this.newbornUntilTick = tick + NEWBORN_TICKS;
    const pointsOutOwn = tick < this.newbornUntilTick || !this.context.live;
    const look = {
      badges: this.badges,
      ownLabel: pointsOutOwn ? this.seatLabel : undefined,
      named: this.isBig ? this.leadersIn(view) : undefined,
    };
    return {
      aspect: view.width / view.height,
      board: html`${this.renderField(scene, look)} ${this.renderAnnouncement(scene)}`,
      stats: this.statsOf(scene, own),
      pad: directionPad(this.held, this.arrows),
      sounds: this.soundsOf(scene),
      standings: () => this.renderStandings(view),
      done: own?.resigned
        ? { hasResigned: true, place: this.placesIn(view)[view.snakes.indexOf(own)] }
        : undefined,
    };
  }

  private get hasRounds(): boolean {
    return this.context.rules.scoring === 'rounds';
  }

  private statsOf({ view, tick }: Scene<Field>, own: Snake | undefined): Stat[] {
    const clock =
      view.endTick === null
        ? { label: msg('Round'), value: view.round }
        : {
            label: msg('Time left'),
            value: clockFace(this.lastTick(view.endTick) - tick + TICKS_PER_SECOND - 1, false),
          };
    if (!own || this.isBig) return [clock];
    return [
      clock,
      this.hasRounds
        ? { label: msg('Rounds won'), value: own.wins }
        : { label: msg('Score'), value: formatNumber(own.score) },
      { label: msg('Length'), value: own.body.length },
    ];
  }

  private renderAnnouncement({ view, tick, state }: Scene<Field>): unknown {
    const { players, seat } = this;
    const fate = seat !== null && this.context.live ? fateOf(view, seat, players) : undefined;
    const lines = [fate, roundAnnouncement(view, tick, players)].filter(Boolean);
    if (lines.length === 0 || state !== 'running') return nothing;
    // It sits in the half of the board that the player's snake is not in.
    const [, y = 0] = (seat === null ? undefined : view.snakes[seat].body.at(0)) ?? [];
    return html`<div class="curtain ${y < view.height / 2 ? 'low' : 'high'}">
      <p class="plate" role="status">${lines.map((line) => html`<bdi>${line}</bdi> `)}</p>
    </div>`;
  }

  private leadersIn(view: Field): Map<number, string> {
    const places = this.placesIn(view);
    const seats = [...places.keys()].sort((a, b) => places[a] - places[b]).slice(0, NAMED_SNAKES);
    return new Map(seats.map((seat) => [seat, `${places[seat]} ${this.players[seat].name}`]));
  }

  private meritOf({ wins, score }: Snake): number {
    return this.hasRounds ? wins : score;
  }

  private placesIn({ snakes }: Field): number[] {
    const runs = snakes.map((snake) => ({ resigned: snake.resigned, merit: this.meritOf(snake) }));
    return placesOf(this.context.rules, runs);
  }

  private renderStandings(view: Field): TemplateResult {
    const [{ hasRounds }, { snakes }, places] = [this, view, this.placesIn(view)];
    const merits = snakes.map((snake) => (snake.resigned ? 0 : this.meritOf(snake)));
    const options = this.context.source.match?.options ?? {};
    const goal = 'rounds' in options ? Number(options.rounds) : undefined;
    const full = goal ?? Math.max(1, ...merits);
    const positions = merits.map((merit, seat) => ({
      place: places[seat],
      figure: snakes[seat].resigned ? msg('Out') : formatNumber(merit),
      share: merit / full,
    }));
    return liveStandings(this.context, positions, hasRounds ? msg('Rounds won') : msg('Points'));
  }
}
