import { describe, expect, it } from 'vitest';
import { MODES } from '../../../../shared/games/registry.ts';
import { verifyReplay } from '../../../../shared/match/replay.ts';
import { HIDDEN_SINGLE, NEARLY_DONE } from '../../../support/games/sudoku-puzzles.ts';
import { TestHall } from '../../../support/server/test-hall.ts';

const NEXT = { hint: 'next' };

async function playAlone({ givens }) {
  const world = await TestHall.open();
  const [code, ann] = await world.play(['Ann'], 'sudoku', 'race', { puzzle: givens });
  const comeBack = async (how) => {
    await world.restart(how);
    const back = await world.join('Ann', code);
    await back.send({ type: 'resume' });
    return back;
  };
  const play = async (guest, ...inputs) => {
    await guest.input(...inputs);
    await world.pass(500);
  };
  return { world, ann, comeBack, play };
}

describe('a sudoku hint in a room', () => {
  it('is answered into the log, so that the replay verifies', async () => {
    const { world, ann, play } = await playAlone(NEARLY_DONE);
    for (let press = 0; press < 9; press++) await play(ann, NEXT);
    const replay = await world.replay(ann.result.matchId);
    expect(replay.log.filter((entry) => entry[2] === 'answer')).toHaveLength(3);
    expect(verifyReplay(MODES, replay).state.sheets[0].digits).toBe(NEARLY_DONE.solution);
  });

  it.each([true, false])(
    'keeps its stage, the marks and undo over a restart (clean: %s)',
    async (clean) => {
      const { ann, comeBack, play } = await playAlone(HIDDEN_SINGLE);
      await play(ann, { mark: { cell: 0, digit: 5 } }, NEXT);
      expect(ann.view.hint.stage).toBe('where');
      expect(ann.received.join()).not.toContain('hidden-single');

      const back = await comeBack({ clean });
      expect([back.view, back.view.marks[0]]).toEqual([ann.view, '5']);
      await play(back, NEXT);
      expect(back.view.hint.advice.step.technique).toBe('hidden-single');
      await play(back, NEXT);
      expect(back.view.digits[3]).toBe('2');
      await play(back, { undo: true }, { undo: true });
      expect([back.view.digits[3], back.view.marks[0]]).toEqual(['.', '']);
    },
  );

  it('is still answered when the server stopped between question and answer', async () => {
    const { world, ann, comeBack } = await playAlone(HIDDEN_SINGLE);
    await ann.input(NEXT);
    const back = await comeBack();
    expect(back.view.hint).toEqual({ stage: 'asked' });
    await world.pass(2000);
    expect(back.view.hint.stage).toBe('where');
  });
});
