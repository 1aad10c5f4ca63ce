import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../support/browser/visitor.ts';

/** A launcher may cut an icon to a circle, so the logo keeps to the middle. */
const LOGO_SHARE = 0.72;

it.each([180, 192, 512])('draws the logo as an icon of %i pixels', async (side) => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin: 0; background: #0f0e0b">
    <div style="height: 100vh; scale: ${LOGO_SHARE}">${readFileSync('client/logo.svg', 'utf8')}</div>`);
  const picture = await page.screenshot({ path: `client/public/app/icon-${side}.png` });
  expect(picture.readUInt32BE(16)).toBe(side);
});
