import { ref } from 'lit/directives/ref.js';

function bringIntoSight(element: Element | undefined): void {
  // Not before the next frame, as the element is not yet in the page.
  if (element) requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
}

/** For an element's tag: scrolls to it, once, when it first appears. */
export const inSight = ref(bringIntoSight);

/** For a screen that takes the place of another at the same address. */
export const fromTheTop = ref((element) => element && window.scrollTo(0, 0));

/** For what scrolls sideways and has its latest part at the far end. */
export const atTheEnd = ref((element) => {
  if (element) requestAnimationFrame(() => element.scrollTo(element.scrollWidth, 0));
});
