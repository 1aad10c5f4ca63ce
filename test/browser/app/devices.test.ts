import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser/setting.ts';
import { DESKTOP, PHONE } from '../../support/browser/visitor.ts';
import { chromiumPath } from '../../support/services/programs.ts';

/** What Chromium here does not do by itself: Safari's rule for sound, a display, and a sleep. */
function actAsDevice() {
  const device = (window.device = { locks: 0, sleptMs: 0, pings: 0 });
  navigator.wakeLock = { request: async () => (device.locks++, { release: () => device.locks-- }) };

  window.AudioContext = class extends AudioContext {
    get state() {
      return this.isAllowed ? super.state : 'suspended';
    }
    resume() {
      Object.defineProperty(device, 'sound', { get: () => this.state, configurable: true });
      this.isAllowed ||= ['click', 'touchend', 'keydown'].includes(window.event?.type);
      return this.isAllowed ? super.resume() : new Promise(() => undefined);
    }
  };

  const [now, send] = [Date.now, WebSocket.prototype.send];
  Date.now = () => now() + device.sleptMs;
  WebSocket.prototype.send = function (data) {
    if (device.sleptMs > 0 && /"ping"/.test(data)) device.pings++;
    send.call(this, data);
  };
}

describe.skipIf(!chromiumPath)('devices', () => {
  const setting = useBrowser();

  async function arrive(options) {
    const visitor = await setting.visitor(options);
    await visitor.context.addInitScript(actAsDevice);
    return [visitor, (name) => visitor.page.evaluate((key) => window.device[key], name)];
  }

  it('a phone stays awake in a lobby, and its match has sound with no further tap', async () => {
    const [ann, device] = await arrive(PHONE);
    await ann.pick('Maze', 'With friends');
    await expect.poll(() => device('locks')).toBe(1);
    await expect.poll(() => device('sound')).toBe('suspended');
    await ann.button('Start race').tap();
    await ann.stage('running');
    await expect.poll(() => device('sound')).toBe('running');
    await ann.page.goBack();
    await expect.poll(() => device('locks')).toBe(0);
  });

  it("a laptop that has slept asks the server's time at once", async () => {
    const [ann, device] = await arrive(DESKTOP);
    // With no timeouts, no ping comes by the schedule.
    await ann.context.addInitScript(() => (window.setTimeout = () => 0));
    await ann.pick('Maze', 'With friends');
    await ann.see('Room code');
    await ann.page.evaluate(() => (window.device.sleptMs = 10_000));
    await expect.poll(() => device('pings')).toBeGreaterThan(0);
  });

  it('WeChat is told how to download', async () => {
    const ann = await setting.visitor({ ...PHONE, userAgent: 'iPhone MicroMessenger/8.0.50' });
    await ann.go('account');
    await ann.page.locator('a[download]').tap();
    expect(await ann.page.getByRole('dialog').innerText()).toMatch('Open in Browser');
  });
});
