// Every key that the client gives to writePreference, each with a value that is not its default.

const STEERING = ['up', 'left', 'down', 'right'];
const COMMANDS = {
  snake: [...STEERING, 'pause'],
  maze: [...STEERING, 'path', 'pause'],
  tetris: 'left right softDrop hardDrop cw ccw flip hold target restart pause'.split(' '),
  sudoku: [
    ...STEERING,
    ...['erase', 'pencil', 'fillMarks', 'hint', 'pause'],
    ...Array.from('123456789', (digit) => `digit${digit}`),
  ],
};

/** Codes with spaces between them. A command whose keys were all removed has none. */
const keys = Object.entries(COMMANDS).flatMap(([game, commands]) =>
  commands.map((command, index) => [
    `${game}.keys.${command}`,
    index === 0 ? 'F1 Gamepad6' : `F${index + 1}`,
  ]),
);

const PREFERENCES = {
  theme: 'light',
  locale: 'zh-Hans',
  sound: 'off',
  publicUrl: 'https://games.example/',
  ...Object.fromEntries(keys),
  'tetris.keys.flip': '',
  'tetris.dasMs': '120',
  'tetris.arrMs': '10',
  'tetris.softDropFactor': '30',
  'sudoku.click-to-count': 'on',
  'snake.mode': 'classic',
  'tetris.mode': 'marathon',
  'maze.mode': 'race',
  'sudoku.mode': 'race',
  'snake.classic.speed': 'slow',
  'snake.battle.speed': 'fast',
  'snake.battle.size': 'large',
  'snake.battle.rounds': '5',
  'snake.battle.wrap': 'true',
  'snake.arena.speed': 'fast',
  'snake.arena.size': 'small',
  'snake.arena.minutes': '10',
  'snake.arena.wrap': 'false',
  'tetris.marathon.startLevel': '5',
  'tetris.versus.rounds': '5',
  'maze.race.size': 'hard',
  'maze.race.algorithm': 'wilson',
  'maze.race.fog': 'true',
  'maze.race.loops': 'true',
  'sudoku.race.level': 'hard',
  'sudoku.coop.level': 'hard',
  // The code of a room that was left untouched, or nothing after one with work in it.
  'sudoku.race.barely-begun': 'K7MQ4X',
  'tetris.marathon.barely-begun': '',
};

export const BROWSER_STORAGE = Object.fromEntries(
  Object.entries(PREFERENCES).map(([name, value]) => [`gridhall.${name}`, value]),
);
