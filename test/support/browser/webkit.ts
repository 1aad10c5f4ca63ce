import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { temporaryFolder } from '../server/built-server.ts';
import { freePort } from '../services/free-port.ts';
import { webkitPath } from '../services/programs.ts';

const PATIENCE = { timeout: 30_000 };
/** WebDriver's codes. */
export const KEY = { up: '\ue013', right: '\ue014', down: '\ue015', left: '\ue012' };

/** Safari's engine, as WebKitGTK on a display of its own, driven over WebDriver. */
export async function launchWebKit() {
  const [home, port] = [temporaryFolder(), await freePort()];
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24']);
  const [display] = await once(xvfb.stdout, 'data');
  const driver = spawn(webkitPath, [`--port=${port}`], {
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      HOME: home.path,
      DISPLAY: `:${String(display).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
    },
  });
  async function close() {
    // The browser ends with its display.
    for (const child of [xvfb, driver]) if (child.kill()) await once(child, 'close');
    await vi.waitFor(home.remove, PATIENCE);
  }

  async function post(path, body = {}) {
    const url = `http://127.0.0.1:${port}/session${path}`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
    return value;
  }
  const { sessionId } = await vi
    .waitFor(() => fetch(`http://127.0.0.1:${port}/status`), PATIENCE)
    .then(() => post('', { capabilities: {} }))
    .catch((error) => close().then(() => Promise.reject(error)));
  const command = (path, body) => post(`/${sessionId}/${path}`, body);

  return {
    close,
    go: (url) => command('url', { url }),
    evaluate: (work) => command('execute/sync', { script: `return (${work})()`, args: [] }),
    click: (xpath) =>
      vi.waitFor(async () => {
        const element = await command('element', { using: 'xpath', value: xpath });
        await command(`element/${Object.values(element)[0]}/click`);
      }, PATIENCE),
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}
