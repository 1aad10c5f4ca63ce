import type { Direction } from '../../shared/grid.ts';

const SWIPE_PX = 24;

/** Follows a finger from its `pointerdown`, and reports each stretch that it covers. */
export function followSwipe(start: PointerEvent, onSwipe: (direction: Direction) => void): void {
  let { clientX: fromX, clientY: fromY } = start;
  const following = new AbortController();
  const { signal } = following;

  const move = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const [dx, dy] = [clientX - fromX, clientY - fromY];
    if (pointerId !== start.pointerId || Math.hypot(dx, dy) < SWIPE_PX) return;
    [fromX, fromY] = [clientX, clientY];
    if (Math.abs(dx) > Math.abs(dy)) onSwipe(dx > 0 ? 'right' : 'left');
    else onSwipe(dy > 0 ? 'down' : 'up');
  };
  const end = ({ pointerId }: PointerEvent): void => {
    if (pointerId === start.pointerId) following.abort();
  };
  window.addEventListener('pointermove', move, { signal });
  window.addEventListener('pointerup', end, { signal });
  window.addEventListener('pointercancel', end, { signal });
}
