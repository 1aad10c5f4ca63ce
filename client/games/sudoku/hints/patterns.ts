import { msg, str } from '@lit/localize';
import type { Step } from '../../../../shared/games/sudoku/step.ts';
import {
  allCells,
  allOf,
  anyCell,
  anyOf,
  cellName,
  cellsOf,
  digitsOf,
  houseName,
  paragraph,
  removal,
  type Explanation,
} from './phrases.ts';

// Explains wings, and the patterns that rest on the puzzle having one solution.

function eitherWay(step: Step, digit: number): Explanation {
  const cells = anyCell(cellsOf(step.candidates.filter((candidate) => candidate.digit === digit)));
  return {
    title: msg(str`One of these cells is ${digit}`),
    text: msg(
      str`So ${cells} is ${digit}, which rules out ${digit} in any cell that shares a row, column or box with each of them.`,
    ),
  };
}

export function pivotWing(step: Step): Explanation {
  const [x, y, z] = step.digits;
  const [pivot, left, right] = step.cells.map(cellName);
  const options = anyOf(digitsOf(step.candidates.filter(({ cell }) => cell === step.cells[0])));
  const { title, text } = eitherWay(step, z);
  return {
    title,
    text: paragraph(
      msg(
        str`${pivot} must be ${options}. If it is ${x}, then ${left} is ${z}. If it is ${y}, then ${right} is ${z}.`,
      ),
      text,
      removal(step.eliminated),
    ),
  };
}

export function bodyWing(step: Step): Explanation {
  const [x, z] = step.digits;
  const [tip, body] = [cellName(step.cells[0]), allCells(step.cells.slice(1))];
  const digits = allOf(digitsOf(step.candidates));
  const setting = msg(
    str`${body} must hold all but one of the digits ${digits}. Beside them, ${tip} must be ${x} or ${z}.`,
  );
  if (step.variant === 2) {
    return {
      title: msg('These cells use up their digits'),
      text: paragraph(
        setting,
        msg(
          str`Whichever ${tip} takes is the one that the others go without. So each of these digits is in one of its ringed places, and a candidate that clashes with all of those is wrong.`,
        ),
        removal(step.eliminated),
      ),
    };
  }
  const { title, text } = eitherWay(step, z);
  return {
    title,
    text: paragraph(
      setting,
      msg(str`If ${tip} is ${x}, the others go without ${x} and must hold ${z}.`),
      text,
      removal(step.eliminated),
    ),
  };
}

/** What follows from one of a deadly pattern's extra candidates being true. */
function escape({ variant, cells, candidates, houses, links }: Step): string {
  const extras = candidates.filter(({ cell }) => cells.includes(cell));
  const [where, digits] = [anyCell(cellsOf(extras)), anyOf(digitsOf(extras))];
  const needed = msg(str`This puzzle has exactly one, so ${where} must be ${digits}.`);
  if (variant === 1) return needed;
  if (variant === 2) {
    return paragraph(
      needed,
      msg(
        str`That rules out ${digits} in any cell that shares a row, column or box with each of them.`,
      ),
    );
  }
  const house = houseName(houses[0]);
  if (variant === 3) {
    const partners = allCells(cellsOf(candidates).filter((cell) => !cells.includes(cell)));
    const subset = allOf(digitsOf(candidates));
    return paragraph(
      needed,
      msg(str`Together with ${partners}, that uses up ${subset} in ${house}.`),
    );
  }
  const { digit } = links[0].from;
  return paragraph(
    needed,
    msg(str`The other of the two must be ${digit}, which has no other place in ${house}.`),
  );
}

export function uniqueLoop(step: Step): Explanation {
  const [cells, [a, b]] = [allCells(step.cells), step.digits];
  return {
    title: msg(str`${a} and ${b} must not be able to swap`),
    text: paragraph(
      msg(
        str`If ${cells} held only ${a} and ${b}, the two digits could swap places and give a second solution.`,
      ),
      escape(step),
      removal(step.eliminated),
    ),
  };
}

export function bug(step: Step): Explanation {
  const cells = allCells(step.cells);
  return {
    title: msg('Not every cell can be a pair'),
    text: paragraph(
      msg(
        str`Without what is ringed in ${cells}, every empty cell would have two candidates, and every candidate two places in its row, column and box. Such a grid never has just one solution.`,
      ),
      escape(step),
      removal(step.eliminated),
    ),
  };
}
