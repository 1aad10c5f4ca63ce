import { PLAYBOOK } from '../../support/games/playbook.ts';

/** By mode, options for short matches. */
const OPTIONS = {
  'snake classic': [{ speed: 'fast' }, { speed: 'slow' }],
  'snake battle': [{ rounds: 1 }, { rounds: 2, speed: 'fast' }],
  'snake arena': [{ size: 'small', minutes: 1, speed: 'slow' }],
  'tetris versus': [{ rounds: 1 }, { rounds: 2 }],
  'maze race': [
    { size: 'easy', algorithm: 'prim' },
    { width: 6, height: 6, help: true },
    { width: 8, height: 6, fog: true, loops: true },
  ],
  'sudoku race': [{ level: 'easy' }, { level: 'easy', help: true }],
  'sudoku coop': [{ level: 'standard', help: true }, { level: 'easy' }],
};

export function someSettings({ id, mode }, dice) {
  return { game: id, mode, options: dice.pick(OPTIONS[`${id} ${mode}`] ?? [{}]) };
}

export function someInput(match, seat, dice) {
  const { game, state } = match;
  // Good tetris is dear to work out, and would never end.
  if (game.id === 'tetris' || dice.oneIn(8)) return dice.pick(game.inputs);
  return PLAYBOOK[game.id].goodInput(state, seat, dice);
}

/** An input that brings the end nearer: a step towards the goal, or towards losing. */
export function closingInput(match, seat, dice) {
  const { game, state } = match;
  if (game.id === 'tetris') return { action: 'hardDrop' };
  if (game.id === 'snake') return dice.oneIn(8) ? dice.pick(game.inputs) : undefined;
  const input = PLAYBOOK[game.id].goodInput(state, seat, dice);
  return input.undo || input.hint ? undefined : input;
}

/** Nothing at all, in the games that end by themselves. */
export function idleInput(match, seat, dice) {
  return ['snake', 'tetris'].includes(match.game.id) ? undefined : closingInput(match, seat, dice);
}
