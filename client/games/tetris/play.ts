import './play.css';
import { Task } from '@lit/task';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { hasReachedGoal, type TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { RULESETS, type Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import type { TetrisInput, TetrisView } from '../../../shared/games/tetris/view.ts';
import { statList } from '../../board/hud.ts';
import type { GameContent } from '../../board/play-context.ts';
import { PlayElement } from '../../board/play-element.ts';
import type { Scene } from '../../net/match-source.ts';
import type { Tallies } from '../../sound/sounds.ts';
import { avatar } from '../../ui/avatar.ts';
import { bindings } from './commands.ts';
import { moveControls, type Table } from './controls.ts';
import { doneOf, headlineOf } from './ending.ts';
import { cue, finesseCue } from './finesse-cue.ts';
import { tetrisPad } from './pad.ts';
import { shownRows } from './paint.ts';
import { practiceLink } from './practice/link.ts';
import { PressCounter } from './press-counter.ts';
import { everyBoard, rivals, tetrisStandings, winPips } from './rivals.ts';
import { roundPlate } from './round-plate.ts';
import { bestSplitsMs, latestSplit, splitTable, type Splits } from './splits.ts';
import { mainStats, rateStats, rateSummary } from './statistics.ts';
import { well } from './well.ts';

/** The field with hold and previews at its sides. */
const WELL_COLUMNS = 19.3;

function soundsOf(
  { ruleset, boards, versus }: TetrisView,
  seat: number,
  count: PressCounter,
): Tallies {
  const board = boards[seat];
  return {
    place: board.placed,
    gain: board.lines,
    warning: board.incoming.length + (cue.isOn ? count.faults : 0),
    loss: Number(!board.alive),
    win: versus?.fighters[seat].wins ?? Number(hasReachedGoal(RULESETS[ruleset], board)),
  };
}

@customElement('gh-tetris-play')
export class TetrisPlay extends PlayElement<TetrisInput, TetrisView> {
  private readonly moves = moveControls({
    look: this.ownTable.bind(this),
    play: (action) => {
      this.play({ action });
      this.followPiece();
    },
    countKey: (move, table) => {
      if (this.scene?.state === 'running') this.count.press(move, table);
    },
  });
  protected readonly controls = [
    ...Object.values(this.moves),
    bindings.control('target', this.pickNextTarget.bind(this)),
    bindings.control('restart', this.restart.bind(this)),
  ];

  private readonly count = new PressCounter();
  /** The seat whose board a spectator sees large. */
  private followed = 0;
  private readonly best = new Task(
    this,
    ([hasSplits]) => (hasSplits ? bestSplitsMs() : []),
    () =>
      [
        this.seat !== null &&
          this.scene !== undefined &&
          'splitLines' in RULESETS[this.scene.view.ruleset],
      ] as const,
  );

  protected content({ view, tick, state }: Scene<TetrisView>): GameContent {
    if (this.isBig) return this.bigContent(view, tick);
    const seat = this.seat ?? this.followed;
    const [rules, board] = [RULESETS[view.ruleset], view.boards[seat]];
    const { players, context, count } = this;
    if (context.live) this.followPiece();
    const splits = this.splitsOf(rules, board);
    const done = this.seat === null ? undefined : doneOf(context, view, seat);
    const hasEnded = done !== undefined || (state === 'over' && this.seat !== null);
    const owner = html`${avatar(this.badges[seat])}
      <bdi class="name">${players[seat].name}</bdi> ${view.versus && winPips(view.versus, seat)}`;
    const mayChoose = !context.live || this.seat === null || view.versus !== null;
    return {
      aspect: WELL_COLUMNS / shownRows(rules),
      board: well({
        ...{ rules, board, tick },
        plate: state === 'over' ? undefined : roundPlate(view, seat, players, tick),
        owner: this.hasCompany || this.seat === null ? owner : undefined,
        news: [splits && latestSplit(splits), finesseCue(count)],
      }),
      stats: mainStats(view, seat, tick, this.lastTick(Infinity)),
      study: () => practiceLink(view.ruleset, board),
      readouts: statList('rates', rateStats(rules, board, tick, context.live && count)),
      rivals: rivals(context, view, seat, mayChoose ? this.choose.bind(this) : undefined),
      extra: splits && !this.hasCompany ? splitTable(splits) : undefined,
      pad: tetrisPad(this.held, this.moves, rules),
      sounds: this.seat === null ? undefined : soundsOf(view, seat, count),
      done,
      headline: done && headlineOf(rules, board),
      remark: hasEnded ? rateSummary(rules, board, tick, count) : undefined,
    };
  }

  private bigContent(view: TetrisView, tick: number): GameContent {
    const { context } = this;
    const longest = view.boards.findIndex(({ endTick }) => endTick === null);
    return {
      aspect: 2,
      board: everyBoard(context, view),
      stats: mainStats(view, Math.max(0, longest), tick, this.lastTick(Infinity)).slice(0, 1),
      standings: () => tetrisStandings(context, view),
      pad: html``,
    };
  }

  private splitsOf({ splitLines, goalLines }: Ruleset, board: TetrisBoard): Splits | undefined {
    if (!splitLines || !goalLines) return undefined;
    return {
      everyLines: splitLines,
      goalLines,
      timesMs: board.splitsMs,
      bestMs: this.best.value ?? [],
    };
  }

  private ownTable(): Table | undefined {
    const { scene, seat } = this;
    if (!scene || seat === null) return undefined;
    return { rules: RULESETS[scene.view.ruleset], board: scene.view.boards[seat] };
  }

  private followPiece(): void {
    const table = this.ownTable();
    if (table) this.count.follow(table);
  }

  /** Someone who watches follows that board. A player picks it as the target, or lets the pick go. */
  private choose(rival: number): void {
    const { scene, seat } = this;
    if (this.context.follow) this.context.follow(rival);
    else if (seat === null) this.followed = rival;
    else this.play({ target: scene?.view.versus?.fighters[seat].picked === rival ? null : rival });
  }

  /** Goes through the living rivals, and after the last one back to each in turn. */
  private pickNextTarget(): void {
    const { scene, seat } = this;
    if (!scene?.view.versus || seat === null) return;
    const picked = scene.view.versus.fighters[seat].picked ?? -1;
    const next = scene.view.boards.findIndex(
      ({ alive }, rival) => alive && rival !== seat && rival > picked,
    );
    this.play({ target: next < 0 ? null : next });
  }

  private restart(): void {
    if (this.seat !== null && this.mayStartOver) this.context.live?.playAgain();
  }
}
