/** What sets one mode apart from another. The engine reads these and never a mode's name. */
export interface TetrisRules {
  previews: number;
  /** By the number of lines that one piece clears. */
  linePoints: number[];
  /** The time that a piece takes to fall one row, from level 1 up. */
  rowMs: number[];
  /** The score at which each level ends. */
  levelPoints: number[];
}

export const CLASSIC: TetrisRules = {
  previews: 1,
  linePoints: [0, 1, 10, 50, 200],
  rowMs: [800, 700, 600, 500, 400, 300, 200, 100],
  levelPoints: [20, 50, 100, 200, 400, 700, 1000],
};
