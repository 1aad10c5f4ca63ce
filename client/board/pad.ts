import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../shared/grid.ts';
import type { Control, HeldControls } from '../input/held-controls.ts';
import { STEERING } from '../input/steering.ts';
import { icon } from '../ui/icons.ts';

/** Acts as the finger lands and repeats while it stays, just as the control's key does. */
export function padButton(
  held: HeldControls,
  control: Control,
  look: { label: string; face: unknown; class?: string },
): TemplateResult {
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.stopPropagation();
    held.press(`pointer ${event.pointerId}`, control, event.timeStamp, event.shiftKey);
  };
  const release = (event: PointerEvent): void => {
    held.release(`pointer ${event.pointerId}`, event.timeStamp);
  };
  // A click without a pointer comes from the keyboard or a screen reader.
  const click = (event: MouseEvent): void => {
    if (event.detail === 0) control.act({ isRepeat: false, shift: false });
  };
  return html`<button
    class="pad-button ${look.class ?? ''} ${held.isHeld(control) ? 'held' : ''}"
    aria-label=${look.label}
    @pointerdown=${press}
    @pointerup=${release}
    @pointerleave=${release}
    @pointercancel=${release}
    @contextmenu=${(event: Event) => event.preventDefault()}
    @click=${click}
  >
    ${look.face}
  </button>`;
}

export function directionPad(
  held: HeldControls,
  controls: Map<Direction, Control>,
): TemplateResult {
  return html`<div class="direction-pad">
    <p class="caption">${msg('Swipe, or tap an arrow')}</p>
    ${[...controls].map(([direction, control]) =>
      padButton(held, control, {
        label: STEERING[direction].label(),
        face: icon(direction),
        class: direction,
      }),
    )}
  </div>`;
}
