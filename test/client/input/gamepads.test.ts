import { afterEach, expect, it, vi } from 'vitest';
import { GAMEPAD_CODES, Gamepads } from '../../../client/input/gamepads.ts';
import { HeldControls } from '../../../client/input/held-controls.ts';

afterEach(() => vi.unstubAllGlobals());

/** What is pressed when each frame shows the next state of a pad, on a board that is never drawn. */
function pressesOf(mapping, ...states) {
  const pressed = [];
  let [pad, nextFrame] = [null, undefined];
  vi.stubGlobal('requestAnimationFrame', (callback) => (nextFrame = callback));
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  vi.stubGlobal('document', { querySelector: () => null });
  const controls = GAMEPAD_CODES.map((code) => ({ keys: [code], act: () => pressed.push(code) }));
  const element = { addController: (controller) => controller.hostConnected() };
  new Gamepads(element, { held: new HeldControls(), controls: () => controls });
  nextFrame();
  for (const { axes = [0, 0], button } of states) {
    const buttons = GAMEPAD_CODES.map((_, index) => ({ pressed: index === button }));
    pad = { index: 0, id: 'pad', mapping, axes, buttons };
    nextFrame();
  }
  return pressed;
}

it('hears a button that is down for one frame', () => {
  expect(pressesOf('standard', { button: 9 }, {}, { button: 9 })).toEqual(['Gamepad9', 'Gamepad9']);
});

it('takes a standard pad’s stick at its word', () => {
  expect(pressesOf('standard', { axes: [-1, 0] })).toEqual(['Gamepad14']);
});

it('steers by another pad’s centred axis, and never by one that rests off centre', () => {
  const pulled = [{ axes: [0, -1] }, { axes: [0, 1] }, { axes: [0, -1] }];
  expect(pressesOf('', ...pulled, { axes: [1, -1] })).toEqual(['Gamepad15']);
});
