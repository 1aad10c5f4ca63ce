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
  'maze centre': [{ graceSeconds: 5 }, { fog: true }],
  'maze keys': [{ help: true }, { fog: true, graceSeconds: 20 }],
  'maze treasure': [{ seconds: 10 }, { seconds: 25 }],
  'sudoku race': [{ level: 'easy' }, { level: 'easy', help: true }],
  'sudoku coop': [{ level: 'standard', help: true }, { level: 'easy' }],
};

export function someSettings({ game, name }, dice) {
  return { game, mode: name, options: dice.pick(OPTIONS[`${game} ${name}`] ?? [{}]) };
}

export function someInput(match, seat, dice) {
  const { rules, state } = match;
  // Good tetris is dear to work out, and would never end.
  if (rules.game === 'tetris' || dice.oneIn(8)) return dice.pick(rules.inputs);
  return PLAYBOOK[rules.game].goodInput(state, seat, dice);
}

/** An input that brings the end nearer: a step towards the goal, or towards losing. */
export function closingInput(match, seat, dice) {
  const { rules, state } = match;
  if (rules.game === 'tetris') return { action: 'hardDrop' };
  if (rules.game === 'snake') return dice.oneIn(8) ? dice.pick(rules.inputs) : undefined;
  const input = PLAYBOOK[rules.game].goodInput(state, seat, dice);
  return input.undo || input.hint ? undefined : input;
}

/** Nothing at all, in the games that end by themselves. */
export function idleInput(match, seat, dice) {
  return ['snake', 'tetris'].includes(match.rules.game)
    ? undefined
    : closingInput(match, seat, dice);
}
