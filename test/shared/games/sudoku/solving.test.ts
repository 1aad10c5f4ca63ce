import { describe, expect, it } from 'vitest';
import { consult } from '../../../../server/games/worker.ts';
import { CELLS } from '../../../../shared/games/sudoku/grid.ts';
import { UNDO_DEPTH } from '../../../../shared/games/sudoku/history.ts';
import { sudokuCoop, sudokuRace } from '../../../../shared/games/sudoku/modes.ts';
import { digitsOfMask } from '../../../../shared/games/sudoku/notes.ts';
import { packFrame } from '../../../../shared/protocol/frames.ts';
import { range } from '../../../../shared/range.ts';
import {
  jsonView,
  playNow,
  randomFrom,
  startMatch,
  standingsOf,
} from '../../../support/games/matches.ts';
import * as puzzles from '../../../support/games/sudoku-puzzles.ts';

const { HIDDEN_SINGLE, POINTING, DIRECT_PAIR, CHAIN, BEYOND_HINTS, NEARLY_DONE } = puzzles;
const [A1, A3, A4, A7, E8, J1] = [0, 2, 3, 6, 43, 72];
const place = (cell, digit) => ({ place: { cell, digit } });
const mark = (cell, digit) => ({ mark: { cell, digit } });
const [FILL, UNDO, REDO] = [{ fillMarks: true }, { undo: true }, { redo: true }];
const NEXT = { hint: 'next' };

const alone = (puzzle = HIDDEN_SINGLE) => startMatch(sudokuRace, { puzzle });
const team = (puzzle = HIDDEN_SINGLE, options = {}, seats = 2) =>
  startMatch(sudokuCoop, { puzzle, options, seats });
const marksAt = (match, cell) => jsonView(match).marks[cell];
const digitAt = (match, cell) => jsonView(match).digits[cell];

/** Asks for a hint's next stage, and answers as the room would. */
function nextStage(match, seat = 0) {
  playNow(match, seat, NEXT);
  const question = match.rules.questions.of(match.state, seat);
  if (question)
    match.append([match.tick + 1, seat, 'answer', consult({ game: 'sudoku', question })]);
  return jsonView(match, seat).hint;
}

describe('pencil marks', () => {
  it('go on and off in blanks only, and are erased together', () => {
    const match = alone();
    playNow(match, 0, mark(A1, 5), mark(A1, 7), mark(A1, 9), mark(A1, 7), mark(1, 3));
    expect([marksAt(match, A1), marksAt(match, 1)]).toEqual(['59', '']);
    playNow(match, 0, place(A1, 0));
    expect(marksAt(match, A1)).toBe('');
  });

  it.each([
    ['undone', UNDO],
    ['erased', place(A3, 0)],
    ['overwritten', place(A3, 2)],
  ])('come back when the wrong digit that removed them is %s', (_, input) => {
    const match = alone();
    playNow(match, 0, FILL, place(A3, 5));
    expect([marksAt(match, A1), marksAt(match, J1)]).toEqual(['679', '45679']);
    playNow(match, 0, input);
    expect(marksAt(match, A1)).toBe('5679');
  });

  it('stay struck when a digit goes elsewhere, and when they are filled again', () => {
    const match = alone();
    playNow(match, 0, FILL, mark(A1, 6), place(A4, 2), FILL);
    expect(marksAt(match, A1)).toBe('579');
  });

  it('are completed by filling where only some were written by hand', () => {
    const match = alone();
    playNow(match, 0, mark(A1, 5), mark(A1, 6), mark(A1, 6), FILL);
    expect(marksAt(match, A1)).toBe('5679');
  });

  it('can be written against a peer, until that digit is placed beside them again', () => {
    const match = alone();
    playNow(match, 0, mark(A1, 4));
    expect(marksAt(match, A1)).toBe('4');
    playNow(match, 0, place(A3, 4));
    expect(marksAt(match, A1)).toBe('');
    playNow(match, 0, UNDO);
    expect(marksAt(match, A1)).toBe('4');
  });
});

describe('undo and redo', () => {
  it('walk back and forth through every state of any run of moves', () => {
    const [match, random] = [alone(), randomFrom('moves')];
    const sheet = () => match.rules.view(match.state, 0).sheet;
    const states = [sheet()];
    for (const turn of range(150)) {
      const [cell, digit] = [random.below(20), random.below(10)];
      playNow(
        match,
        0,
        turn === 70 ? FILL : digit && turn % 2 ? mark(cell, digit) : place(cell, digit),
      );
      if (match.state.seats[0].history.undoable === states.length) states.push(sheet());
    }
    expect(states.length).toBeGreaterThan(50);
    for (const state of [...states.toReversed().slice(1), states[0]]) {
      playNow(match, 0, UNDO);
      expect(sheet()).toEqual(state);
    }
    for (const state of [...states.slice(1), states.at(-1)]) {
      playNow(match, 0, REDO);
      expect(sheet()).toEqual(state);
    }
  });

  it('forget what was undone at the next move, and everything at a restart', () => {
    const match = alone();
    playNow(match, 0, place(A1, 5), UNDO, place(A3, 6), REDO);
    expect(jsonView(match).digits.slice(0, 3)).toBe('.46');
    playNow(match, 0, place(A3, 7), FILL, { restart: true }, UNDO, UNDO);
    expect([jsonView(match).digits, marksAt(match, A1)]).toEqual([HIDDEN_SINGLE.givens, '']);
  });

  it('reach a fixed way back, and a long history makes no delta larger', () => {
    const match = alone();
    playNow(match, 0, FILL, ...range(UNDO_DEPTH + 9).map((turn) => place(A1, 1 + (turn % 9))));
    const before = match.rules.view(match.state, 0);
    playNow(match, 0, place(A3, 5));
    const delta = match.rules.diff(before, match.rules.view(match.state, 0));
    expect(packFrame([0, [], delta]).length).toBeLessThan(160);
    playNow(match, 0, ...range(2 * UNDO_DEPTH).map(() => UNDO));
    expect(digitAt(match, A1)).toBe('1');
  });
});

describe('a hint', () => {
  it('says where to look, then why, and then makes a move that can be undone', () => {
    const match = alone();
    expect(nextStage(match)).toEqual({
      stage: 'where',
      kind: 'step',
      focus: { house: 19, holds: 'digit' },
      candidates: null,
    });
    expect(JSON.stringify(match.rules.view(match.state, 0))).not.toContain('hidden-single');
    expect(match.outcomes()[0].helped).toBe(true);
    expect(nextStage(match).advice.step.placed).toEqual([{ cell: A4, digit: 2 }]);
    expect([nextStage(match), digitAt(match, A4)]).toEqual([null, '2']);
    playNow(match, 0, UNDO);
    expect([digitAt(match, A4), match.outcomes()[0].helped]).toEqual(['.', true]);
  });

  it('is applied by the forecast too', () => {
    const match = alone();
    nextStage(match);
    nextStage(match);
    const forecast = match.rules.forecast(match.rules.view(match.state, 0), 0, match.tick);
    forecast.apply(NEXT, match.tick + 1);
    expect([forecast.view.sheet.digits[A4], forecast.view.own.hint]).toEqual(['2', null]);
  });

  it('closes when it is dismissed or a digit is entered, and stays for a pencil mark', () => {
    const stageAfter = (input) => {
      const match = alone();
      nextStage(match);
      playNow(match, 0, input);
      return jsonView(match).hint?.stage;
    };
    expect([{ hint: 'dismiss' }, place(A1, 5), mark(A1, 5)].map(stageAfter)).toEqual([
      undefined,
      undefined,
      'where',
    ]);
  });

  it('first points out a wrong entry, though it clashes with nothing', () => {
    const match = alone();
    const wrong = [5, 6].find((digit) => digit !== Number(HIDDEN_SINGLE.solution[A1]));
    playNow(match, 0, place(A4, 2), place(A1, wrong));
    expect(nextStage(match)).toMatchObject({ kind: 'mistake', focus: { house: 18 } });
    expect(nextStage(match).advice).toEqual({ kind: 'mistake', cell: A1, digit: wrong });
    nextStage(match);
    expect([digitAt(match, A1), digitAt(match, A4)]).toEqual(['.', '2']);
  });

  it('shows every candidate for an elimination, and leaves it struck among the marks', () => {
    const match = alone(CHAIN);
    expect(digitsOfMask(nextStage(match).candidates[E8])).toEqual([1, 2, 6, 8]);
    nextStage(match);
    nextStage(match);
    expect([marksAt(match, E8), marksAt(match, A1)]).toEqual(['126', '']);
  });

  it('only places the digit of a direct technique', () => {
    const match = alone(DIRECT_PAIR);
    expect(nextStage(match).candidates).toBeNull();
    const { advice, candidates } = nextStage(match);
    const [{ cell, digit }] = advice.step.placed;
    expect([advice.step.technique, candidates.length]).toEqual(['direct-hidden-pair', 81]);
    nextStage(match);
    expect([digitAt(match, cell), jsonView(match).marks.join('')]).toEqual([`${digit}`, '']);
  });

  it('does not repeat what the player has struck by hand', () => {
    const match = alone(POINTING);
    nextStage(match);
    const { step } = nextStage(match).advice;
    playNow(match, 0, FILL, ...step.eliminated.map((candidate) => ({ mark: candidate })));
    nextStage(match);
    expect(nextStage(match).advice.step).not.toEqual(step);
  });

  it.each([
    ['as it is', BEYOND_HINTS, false, ['step', 'stuck']],
    ['with every right mark struck', POINTING, true, ['step']],
  ])('leads to the solution of a puzzle %s', (_, puzzle, strikesWrongly, expectedKinds) => {
    const [match, kinds] = [alone(puzzle), new Set()];
    const rightMarks = CELLS.map((cell) => mark(cell, Number(puzzle.solution[cell])));
    if (strikesWrongly) playNow(match, 0, FILL, ...rightMarks);
    for (let hints = 0; hints < 300 && !match.over; hints++) {
      kinds.add(nextStage(match).kind);
      nextStage(match);
      nextStage(match);
    }
    expect([jsonView(match).digits, [...kinds].sort()]).toEqual([puzzle.solution, expectedKinds]);
  });

  it('needs the help option in company, and is seen only by the one who asked', () => {
    const race = (options) => startMatch(sudokuRace, { puzzle: HIDDEN_SINGLE, seats: 2, options });
    expect([nextStage(race({})), nextStage(team())]).toEqual([null, null]);
    const match = race({ help: true });
    expect(nextStage(match).stage).toBe('where');
    expect([jsonView(match, 1).hint, jsonView(match, null).hint]).toEqual([null, null]);
    expect(match.outcomes().map(({ helped }) => helped)).toEqual([true, false]);
  });
});

describe('co-op', () => {
  it('shows everyone one grid, its marks, who placed what and the cursors', () => {
    const match = team();
    playNow(match, 0, place(A1, 5), { cursor: A7 });
    playNow(match, 1, place(A3, 6), place(A4, 2), mark(A7, 9));
    const seen = jsonView(match, null);
    expect([jsonView(match, 0), jsonView(match, 1)]).toEqual([seen, seen]);
    expect(seen).toMatchObject({ filled: [1, 2], cursors: [A7, null] });
    expect([seen.digits.slice(0, 4), seen.authors.slice(0, 4), seen.marks[A7]]).toEqual([
      '5462',
      [0, null, 1, 1],
      '9',
    ]);
  });

  it('undoes one’s own moves only, and passes over one that a teammate has overwritten', () => {
    const match = team();
    playNow(match, 0, mark(A7, 5), place(A1, 5));
    playNow(match, 1, place(A1, 7), mark(A7, 6));
    playNow(match, 0, UNDO);
    expect([digitAt(match, A1), marksAt(match, A7)]).toEqual(['7', '6']);
    playNow(match, 1, UNDO, UNDO);
    expect([digitAt(match, A1), jsonView(match).authors[A1]]).toEqual(['5', 0]);
  });

  it('keeps a hint open while a teammate works elsewhere, but not once its cell is filled', () => {
    const match = team(HIDDEN_SINGLE, { help: true });
    nextStage(match);
    playNow(match, 1, place(J1, 4));
    expect(jsonView(match).hint.stage).toBe('where');
    playNow(match, 1, place(A4, 2));
    expect(jsonView(match).hint).toBeNull();
  });

  it('shares the finish among all who stayed, on no leaderboard', () => {
    const match = team(NEARLY_DONE, {}, 3);
    playNow(match, 0, place(0, 1), 'resign', place(1, 9));
    playNow(match, 1, place(1, 2));
    match.append([600, 1, place(2, 3)]);
    match.runTo(600);
    expect(match.over).toBe(true);
    expect(standingsOf(match)).toMatchObject([
      { seat: 1, place: 1, score: 10_000, board: null },
      { seat: 2, place: 1, score: 10_000, board: null },
      { seat: 0, place: 3, score: null, resigned: true },
    ]);
  });

  it('clears everyone’s history on a restart', () => {
    const match = team(HIDDEN_SINGLE, { help: true });
    playNow(match, 0, place(A1, 5), place(A1, 0));
    playNow(match, 1, { restart: true });
    playNow(match, 0, UNDO);
    expect(digitAt(match, A1)).toBe('.');
  });
});
