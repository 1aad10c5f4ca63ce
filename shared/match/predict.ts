import type { Forecast } from './rules.ts';

export interface Stamped<Input> {
  tick: number;
  input: Input;
}

/**
 * Carries a forecast from `fromTick` to `toTick` in the order that a match would. Inputs stamped
 * for the tick after that are applied too, so that a key press shows on the next frame.
 */
export function predict<Input, View>(
  forecast: Forecast<Input, View>,
  pending: readonly Stamped<Input>[],
  fromTick: number,
  toTick: number,
): View {
  let reached = fromTick;
  const runTo = (tick: number): void => {
    while (reached < tick && forecast.nextDueTick() <= tick) {
      reached = Math.max(reached + 1, forecast.nextDueTick());
      forecast.advance(reached);
    }
    reached = Math.max(reached, tick);
  };
  for (const { tick, input } of pending) {
    runTo(tick - 1);
    forecast.apply(input, reached + 1);
  }
  runTo(toTick);
  return forecast.view;
}
