import escapeHtml from 'escape-html';
import type { FastifyRequest } from 'fastify';
import { parseRoomCode } from '../../../shared/protocol/room-code.ts';
import type { Settings } from '../../settings.ts';
import { siteUrlOf } from '../addresses.ts';

// A chat program fetches a link for itself, so its language says nothing of the reader's.
const INVITATION = 'Play with me in your browser, with no sign-up. 一起来玩，无需注册。';
const INTRODUCTION =
  'Snake, tetris, maze and sudoku, alone or with friends. 贪吃蛇、俄罗斯方块、迷宫和数独。';

/**
 * The tags from which a chat program draws a link's card. The room is not looked up, or they would
 * tell anyone which codes are in use.
 */
export function previewTags(request: FastifyRequest, settings: Settings, typedCode = ''): string {
  const code = parseRoomCode(typedCode);
  const title = code ? `Join room ${code} · ${settings.SITE_NAME}` : settings.SITE_NAME;
  const properties = Object.entries({
    type: 'website',
    site_name: settings.SITE_NAME,
    title,
    description: code && !settings.OIDC_ONLY ? INVITATION : INTRODUCTION,
    image: `${siteUrlOf(request, settings)}/app/icon-512.png`,
  }).map(([name, text]) => `<meta property="og:${name}" content="${escapeHtml(text)}" />`);
  return [`<title>${escapeHtml(title)}</title>`, ...properties].join('');
}
