import { gzipSync } from 'node:zlib';

/** Returns a function that gives the gzipped size of the scripts that the page has fetched. */
export function weighScripts(page) {
  const sizes = new Map();
  page.on('response', (response) => {
    if (!response.url().endsWith('.js') || sizes.has(response.url())) return;
    const size = response.body().then((body) => gzipSync(body, { level: 9 }).length);
    sizes.set(response.url(), size);
  });
  return async () => (await Promise.all(sizes.values())).reduce((sum, size) => sum + size, 0);
}

/**
 * Presses a key, and counts frames until the board has been rendered with another `own(view)` and
 * looks different. One is the next frame.
 */
export async function framesToShow(page, key, own) {
  const probe = await page.evaluateHandle(
    (ownOf) => {
      const play = document.querySelector('.stage').parentElement;
      const board = play.querySelector('.stage-board');
      const picture = () => board.querySelector('canvas')?.toDataURL() ?? board.textContent;
      let rendered = ownOf(play.shown.view);
      play.addController({ hostUpdated: () => (rendered = ownOf(play.shown.view)) });
      const count = async () => {
        const before = [rendered, picture()];
        for (let frames = 1; frames < 30; frames++) {
          // Asked for after the board's own callback, so it runs later in the same frame.
          await new Promise(requestAnimationFrame);
          if (rendered !== before[0] && picture() !== before[1]) return frames;
        }
        return Infinity;
      };
      const frames = new Promise((resolve) =>
        addEventListener('keydown', () => resolve(count()), { capture: true, once: true }),
      );
      return { frames };
    },
    await page.evaluateHandle(`(${own})`),
  );
  await page.keyboard.press(key);
  return probe.evaluate(({ frames }) => frames);
}

/** The main thread's CPU time in each frame while `act` runs: every task, not only the drawing. */
export async function frameCostsMs(browser, page, act) {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
  });
  await act();
  const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((a, b) => a.ts - b.ts);
  const isFrame = ({ name }) => name === 'FireAnimationFrame';
  const { pid, tid } = events.find(isFrame);
  const costs = [];
  let [costMs, hasDrawn] = [0, false];
  for (const event of events.filter((event) => event.pid === pid && event.tid === tid)) {
    hasDrawn ||= isFrame(event);
    if (event.name !== 'RunTask') continue;
    if (hasDrawn) {
      costs.push(costMs);
      [costMs, hasDrawn] = [0, false];
    }
    costMs += (event.tdur ?? 0) / 1000;
  }
  // The first includes the start of the trace.
  return costs.slice(1);
}

/** Opens a page on a slow link and a slow CPU, and waits for the frame that has `selector` in it. */
export async function timeColdLoad(visitor, path, selector) {
  const { page, context } = visitor;
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    ...{ offline: false, latency: 150 },
    ...{ downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 },
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript((wanted) => {
    globalThis.usable = new Promise((resolve) => {
      const look = () =>
        requestAnimationFrame(() =>
          document.querySelector(wanted) ? setTimeout(() => resolve(performance.now())) : look(),
        );
      look();
    });
  }, selector);
  await visitor.go(path);
  return page.evaluate(async () => {
    const atMs = await globalThis.usable;
    const fetched = performance.getEntries().filter((entry) => entry.responseEnd < atMs);
    const bytes = fetched.reduce((sum, { transferSize }) => sum + transferSize, 0);
    return { seconds: atMs / 1000, requests: fetched.length, KB: bytes / 1000 };
  });
}

/** The baseline's boards have no `shown`, so it is put together from their private fields. */
export function exposeScenes(page) {
  return page.addInitScript(() =>
    Object.defineProperty(HTMLElement.prototype, 'shown', {
      get() {
        return { ...this.scene, seat: this.seat };
      },
    }),
  );
}
