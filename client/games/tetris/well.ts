import './well.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { TetrisBoard } from '../../../shared/games/tetris/board.ts';
import { linesIn } from '../../../shared/games/tetris/garbage.ts';
import type { Ruleset } from '../../../shared/games/tetris/rulesets.ts';
import { BOXES, kindsIn, type Kind } from '../../../shared/games/tetris/piece.ts';
import type { Feat } from '../../../shared/games/tetris/scoring.ts';
import { HEIGHT, WIDTH } from '../../../shared/games/tetris/stack.ts';
import { msToTicks } from '../../../shared/match/time.ts';
import { range } from '../../../shared/range.ts';
import type { Surface } from '../../board/board-canvas.ts';
import { cells } from '../../ui/icons.ts';
import { PIECE_COLOURS } from './colours.ts';
import { lookOf, paintBoard, shownRows } from './paint.ts';

const CLEAR_SHOWN_TICKS = msToTicks(2500);

export interface WellParts {
  rules: Ruleset;
  board: TetrisBoard;
  tick: number;
  /** Over the field. */
  plate?: unknown;
  /** Under the previews. */
  owner?: unknown;
  /** With the name of the last clear. */
  news?: unknown;
}

function preview(kind: Kind | null): unknown {
  return guard([kind], () => {
    if (!kind) return html`<svg class="preview" viewBox="0 0 4 2" aria-hidden="true"></svg>`;
    const rows = BOXES[kind].filter((row) => row.includes('#'));
    const viewBox = `${rows[0].length / 2 - 2} ${rows.length / 2 - 1} 4 2`;
    return html`<svg class="preview" viewBox=${viewBox} role="img" aria-label=${kind}>
      ${cells(rows, { '#': PIECE_COLOURS[kind] }, 0.08)}
    </svg>`;
  });
}

/** A cell for each line that waits: hollow while it is announced, and filled once it can rise. */
function meter({ incoming }: TetrisBoard, tick: number): TemplateResult {
  const [all, ready] = [incoming, incoming.filter(({ readyTick }) => readyTick <= tick)].map(
    linesIn,
  );
  return html`<div class="garbage-meter" aria-hidden="true">
    ${guard([all, ready], () =>
      range(HEIGHT).map(
        (line) => html`<i class=${line < ready ? 'ready' : line < all ? 'announced' : ''}></i>`,
      ),
    )}
  </div>`;
}

function news({ rules, board, tick, news: more }: WellParts): TemplateResult {
  const { lastClear, incoming } = board;
  const clear =
    rules.hasBonuses && lastClear && tick < lastClear.tick + CLEAR_SHOWN_TICKS ? lastClear : null;
  const waiting = linesIn(incoming);
  return html`<div class="well-news">
    ${clear && html`<b class="clear-name">${clearName(clear)}</b> ${bonusNames(clear).map((name) => html`<span>${name}</span>`)}`}
    ${more}
    ${board.attackPercent === 100 ? nothing : html`<span>${msg('Attacks')} ×${board.attackPercent / 100}</span>`}
    ${waiting > 0 ? html`<b class="incoming">${msg(str`${waiting} incoming`)}</b>` : nothing}
  </div>`;
}

/** One player's field, with their held piece, previews and incoming garbage around it. */
export function well(parts: WellParts): TemplateResult {
  const { rules, board, tick } = parts;
  const rows = shownRows(rules);
  return html`<div class="well" .style=${`--rows: ${rows}`}>
    <section class="well-hold ${board.mayHold ? '' : 'used'}" ?hidden=${!rules.hasHold}>
      <h2>${msg('Hold')}</h2>
      ${preview(board.hold)}
    </section>
    ${rules.hasRounds ? meter(board, tick) : nothing}
    <div class="well-field">
      <gh-board-canvas
        .columns=${WIDTH}
        .rows=${rows}
        .label=${msg('The tetris field')}
        .paint=${guard(lookOf(board, tick), () => (surface: Surface) => paintBoard(surface, rules, board, tick))}
      ></gh-board-canvas>
      ${parts.plate}
    </div>
    <section class="well-next">
      <h2>${msg('Next')}</h2>
      ${kindsIn(board.queue.slice(0, rules.previews)).map(preview)}
      <div class="well-owner">${parts.owner}</div>
    </section>
    ${news(parts)}
  </div>`;
}

function clearName({ lines, spin, isPerfect }: Feat): string {
  if (isPerfect) return msg('Perfect clear');
  const names = {
    none: ['', msg('Single'), msg('Double'), msg('Triple'), msg('Quad')],
    mini: [msg('Mini T-spin'), msg('Mini T-spin single'), msg('Mini T-spin double')],
    full: [msg('T-spin'), msg('T-spin single'), msg('T-spin double'), msg('T-spin triple')],
  };
  return names[spin][lines];
}

function bonusNames({ backToBack, combo }: Feat): string[] {
  return [
    ...(backToBack > 0 ? [msg(str`Back-to-back ×${backToBack}`)] : []),
    ...(combo > 0 ? [msg(str`Combo ${combo}`)] : []),
  ];
}
