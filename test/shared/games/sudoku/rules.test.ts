import { describe, expect, it } from 'vitest';
import { CELLS, clashes, isDead } from '../../../../shared/games/sudoku/grid.ts';
import { sudokuRace } from '../../../../shared/games/sudoku/modes.ts';
import { findRules } from '../../../../shared/match/mode.ts';
import { jsonView, playNow, startMatch, standingsOf } from '../../../support/games/matches.ts';

const solution =
  '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
const puzzle = { solution, givens: `...${solution.slice(3)}` };
const place = (cell, digit) => ({ place: { cell, digit } });
const SOLVING = [place(0, 1), place(1, 2), place(2, 3)];
const start = (seats = 1, options = {}) => startMatch(sudokuRace, { puzzle, seats, options });
const firstRow = (match, viewer) => jsonView(match, viewer).digits.slice(0, 9);

describe('the grid', () => {
  it('marks both cells of a clash, in a row, a column or a box', () => {
    const clashing = (...cells) => {
      const grid = CELLS.map((cell) => (cells.includes(cell) ? '7' : '.')).join('');
      return CELLS.filter((cell) => clashes(grid, cell));
    };
    expect([clashing(0, 8), clashing(0, 72), clashing(0, 20), clashing(0, 30)]).toEqual([
      [0, 8],
      [0, 72],
      [0, 20],
      [],
    ]);
  });

  it('calls a blank dead when its peers hold all nine digits', () => {
    const grid = '.2345678.1'.padEnd(72, '.') + '9........';
    expect(CELLS.filter((cell) => isDead(grid, cell))).toEqual([0]);
  });
});

describe('a sheet', () => {
  it('takes and erases digits, but never in a given cell', () => {
    const match = start();
    playNow(match, 0, place(0, 9), place(1, 2), place(1, 0), place(3, 9), place(4, 0));
    expect([firstRow(match), jsonView(match).filled]).toEqual(['9..456789', [1]]);
  });

  it('wins when it is full without a clash, and not before', () => {
    const match = start();
    playNow(match, 0, place(0, 2), place(1, 2), place(2, 3));
    expect(match.over).toBe(false);
    match.append([600, 0, place(0, 1)]);
    match.runTo(9000);
    expect(standingsOf(match)[0]).toMatchObject({ score: 10_000, board: 'sudoku-race-standard' });
  });

  it('clears its entries and its clock on restart, which is help', () => {
    const match = start();
    playNow(match, 0, place(0, 1));
    match.append([100, 0, 'pause']);
    match.append([100, 0, 'resume', 5000]);
    match.append([600, 0, { restart: true }]);
    expect(firstRow(match)).toBe('...456789');
    for (const input of SOLVING) match.append([660, 0, input]);
    match.runTo(660);
    expect(standingsOf(match)[0]).toMatchObject({ score: 1000, board: null, unranked: 'help' });
  });

  it('is filled and put right by show answer, which gives no time', () => {
    const match = start();
    playNow(match, 0, place(0, 1), place(1, 9), { showAnswer: true });
    expect([jsonView(match).digits, match.state.sheets[0].revealed]).toEqual([solution, [1, 2]]);
    expect(standingsOf(match)[0]).toMatchObject({ score: null, unranked: 'help' });
  });
});

describe('a race', () => {
  it('shows rivals and spectators only how many cells are filled', () => {
    const match = start(2);
    playNow(match, 0, place(0, 1), place(1, 1));
    expect([0, 1, null].map((viewer) => firstRow(match, viewer))).toEqual([
      '11.456789',
      '...456789',
      '...456789',
    ]);
    expect(jsonView(match, null).filled).toEqual([2, 0]);
  });

  it('gives no help unless the room allows it', () => {
    const match = start(2);
    playNow(match, 0, place(0, 1), { restart: true }, { showAnswer: true });
    expect(firstRow(match)).toBe('1..456789');
  });

  it.each([
    [
      1,
      [
        [3, 1, 1000],
        [2, 2, null],
        [0, 3, 1000],
        [1, 4, 500],
      ],
    ],
    [
      2,
      [
        [3, 1, 1000],
        [0, 2, 11_000],
        [1, 3, 12_000],
        [2, 4, null],
      ],
    ],
  ])('places and times those who restarted, under rules version %i', (version, expected) => {
    const mode = { ...sudokuRace, rules: findRules(sudokuRace, version) };
    const match = startMatch(mode, { puzzle, seats: 4, options: { help: true } });
    const playAt = (tick, seat, inputs) =>
      inputs.forEach((input) => match.append([tick, seat, input]));
    playAt(60, 3, SOLVING);
    playAt(600, 0, [{ restart: true }]);
    playAt(660, 0, SOLVING);
    playAt(690, 1, [{ restart: true }]);
    playAt(720, 1, SOLVING);
    match.runTo(Infinity);
    expect(standingsOf(match).map(({ seat, place, score }) => [seat, place, score])).toEqual(
      expected,
    );
  });

  it('places those who did not finish by their correct cells', () => {
    const match = start(3);
    playNow(match, 0, place(0, 9), place(1, 9));
    playNow(match, 1, place(0, 1));
    playNow(match, 2, ...SOLVING);
    match.runTo(Infinity);
    expect(standingsOf(match).map(({ seat }) => seat)).toEqual([2, 1, 0]);
  });
});
