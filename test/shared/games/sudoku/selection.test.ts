import { expect, it } from 'vitest';
import { inputsFor } from '../../../../client/games/sudoku/tools.ts';
import { CELLS } from '../../../../shared/games/sudoku/grid.ts';
import { sudokuCoop } from '../../../../shared/games/sudoku/modes.ts';
import { digitsOfMask, fitting } from '../../../../shared/games/sudoku/notes.ts';
import { range } from '../../../../shared/range.ts';
import { randomFrom, startMatch } from '../../../support/games/matches.ts';

function table() {
  const match = startMatch(sudokuCoop, { options: { level: 'hard' }, seats: 2 });
  const { rules, state } = match;
  const send = (input, seat = 0) => match.append([match.tick + 1, seat, input]);
  const use = (cells, tool, digit, seat = 0) =>
    inputsFor(state.seats[seat], cells, tool, digit).forEach((input) => send(input, seat));
  const shown = () => {
    const { digits, marks, corners, colours } = rules.toJson(rules.view(state, 1));
    return { digits, marks, corners, colours };
  };
  const fits = (cell, digit) => digitsOfMask(fitting(state.givens, cell)).includes(digit);
  const digit = range(10).find((each) => CELLS.filter((cell) => fits(cell, each)).length > 5);
  return {
    send,
    use,
    shown,
    digit,
    apt: CELLS.filter((cell) => fits(cell, digit)),
    givens: state.givens,
  };
}

it.each([
  ['centre', 'marks', 'corners'],
  ['corner', 'corners', 'marks'],
])('writes a %s mark wherever it fits, and takes it out if all have it', (tool, field, other) => {
  const { use, shown, digit, apt } = table();
  const marked = (name) => CELLS.filter((cell) => shown()[name][cell] === String(digit));
  use([apt[0]], tool, digit);
  use(CELLS, tool, digit);
  expect([marked(field), marked(other)]).toEqual([apt, []]);
  use(CELLS, tool, digit);
  expect(marked(field)).toEqual([]);
});

it('keeps a mark that was insisted on when that of the other kind goes', () => {
  const { use, shown, digit, apt, givens } = table();
  const cell = CELLS.find((each) => givens[each] === '.' && !apt.includes(each));
  for (const tool of ['corner', 'centre', 'centre']) use([cell], tool, digit);
  expect([shown().corners[cell], shown().marks[cell]]).toEqual([String(digit), '']);
});

it('erases entries, then marks, then colours, and never a given', () => {
  const { use, shown, digit, apt } = table();
  const stages = [
    ['colour', CELLS, 3],
    ['corner', apt, digit],
    ['digit', [apt[0]], digit],
  ].map(([tool, cells, value]) => {
    const before = shown();
    use(cells, tool, value);
    return before;
  });
  const erased = stages.map(() => (use(CELLS, 'digit', 0), shown()));
  expect(erased).toEqual(stages.reverse());
});

it('takes any action on any cells back in one step', () => {
  const [{ send, use, shown }, random] = [table(), randomFrom('selection')];
  for (const _ of range(300)) {
    const before = shown();
    const cells = random.shuffled(CELLS).slice(0, random.pick([1, 1, 3, 40]));
    use(cells, random.pick(['digit', 'centre', 'corner', 'colour']), random.below(10));
    const after = shown();
    if (JSON.stringify(after) === JSON.stringify(before)) continue;
    send({ undo: true });
    expect(shown()).toEqual(before);
    send({ redo: true });
    expect(shown()).toEqual(after);
  }
});

it("leaves a teammate's colour alone on undo", () => {
  const { send, use, shown } = table();
  use([0, 1], 'colour', 1);
  use([1], 'colour', 3, 1);
  send({ undo: true });
  expect(shown().colours.slice(0, 2)).toEqual([0, 3]);
});
