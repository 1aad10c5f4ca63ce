import { msg, str } from '@lit/localize';
import type { Step } from '../../../../shared/games/sudoku/step.ts';
import {
  allCells,
  allOf,
  anyCell,
  cellName,
  cellsOf,
  digitsOf,
  houseName,
  paragraph,
  removal,
  type Explanation,
} from './phrases.ts';

// Explains singles, intersections, subsets and fish.

export function hiddenSingle({ placed, houses, cells, candidates }: Step): Explanation {
  const [digit, cell, house] = [placed[0].digit, cellName(placed[0].cell), houseName(houses[0])];
  if (cells.length + candidates.length === 0) {
    return {
      title: msg('One cell left'),
      text: msg(
        str`${cell} is the last empty cell in ${house}, and only ${digit} is missing there.`,
      ),
    };
  }
  const [sources, struck] = [allCells(cells), allCells(cellsOf(candidates))];
  const sentences = [msg(str`The digit ${digit} must go somewhere in ${house}.`)];
  if (candidates.length > 0) sentences.push(msg(str`It was already struck from ${struck}.`));
  if (cells.length === 1) {
    sentences.push(
      msg(str`The outlined ${digit} at ${sources} rules out every other empty cell there.`),
    );
  } else if (cells.length > 1) {
    sentences.push(
      msg(str`The outlined ${digit}s at ${sources} rule out every other empty cell there.`),
    );
  }
  return {
    title: msg(str`Only one place for ${digit}`),
    text: paragraph(...sentences, msg(str`That leaves ${cell}.`)),
  };
}

export function nakedSingle({ placed, candidates }: Step): Explanation {
  const [digit, cell] = [placed[0].digit, cellName(placed[0].cell)];
  const struck = allOf(digitsOf(candidates));
  return {
    title: msg(str`Only one digit fits ${cell}`),
    text:
      candidates.length === 0
        ? msg(
            str`Between them, the row, column and box of ${cell} already hold every digit except ${digit}.`,
          )
        : msg(
            str`You have already struck ${struck} from ${cell}. Its row, column and box already hold every other digit except ${digit}.`,
          ),
  };
}

/** A direct technique ends with the single that it uncovers in the last of its houses. */
function outcome({ placed, eliminated, houses }: Step): string {
  if (placed.length === 0) return removal(eliminated);
  const [digit, cell] = [placed[0].digit, cellName(placed[0].cell)];
  const [ruledOut, house] = [anyCell(cellsOf(eliminated)), houseName(houses[houses.length - 1])];
  return msg(
    str`So ${digit} cannot be in ${ruledOut}, which leaves ${cell} as its only place in ${house}.`,
  );
}

export function intersection(step: Step): Explanation {
  const [digit] = step.digits;
  const [base, cover] = step.houses.map(houseName);
  const cells = anyCell(cellsOf(step.candidates));
  return {
    title: msg(str`${digit} is locked into ${cover}`),
    text: paragraph(
      msg(
        str`In ${base}, ${digit} can only go in ${cells}. Whichever it is, that is also the ${digit} of ${cover}.`,
      ),
      outcome(step),
    ),
  };
}

function subsetOf(step: Step): { cells: string; digits: string; house: string; count: number } {
  return {
    cells: allCells(step.cells),
    digits: allOf(step.digits),
    house: houseName(step.houses[0]),
    count: step.cells.length,
  };
}

export function nakedSubset(step: Step): Explanation {
  const { cells, digits, house, count } = subsetOf(step);
  return {
    title: msg(str`${count} cells with only ${count} digits`),
    text: paragraph(
      msg(
        str`${cells} have no candidates but ${digits}. Between them they use up those digits, so no other cell in ${house} can have one.`,
      ),
      outcome(step),
    ),
  };
}

export function hiddenSubset(step: Step): Explanation {
  const { cells, digits, house, count } = subsetOf(step);
  return {
    title: msg(str`${count} digits with only ${count} places`),
    text: paragraph(
      msg(
        str`In ${house}, the digits ${digits} fit only in ${cells}. They need all of those cells, which leaves no room there for another digit.`,
      ),
      outcome(step),
    ),
  };
}

export function fish(step: Step): Explanation {
  const [digit] = step.digits;
  const count = step.houses.length / 2;
  const names = step.houses.map(houseName);
  const [bases, covers] = [allOf(names.slice(0, count)), allOf(names.slice(count))];
  return {
    title: msg(str`${count} lines share out their ${digit}s`),
    text: paragraph(
      msg(
        str`In ${bases}, every place for ${digit} lies in ${covers}. Each solid line needs one, so between them they give every dashed line its ${digit}.`,
      ),
      outcome(step),
    ),
  };
}
