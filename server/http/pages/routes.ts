import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { PAGE_PATHS } from '../../../shared/protocol/pages.ts';
import { Refusal } from '../../../shared/protocol/refusal.ts';
import { basePathOf, isHttps } from '../addresses.ts';
import type { JoinPassword } from '../auth/join-password.ts';
import type { App, Context } from '../context.ts';
import { previewTags } from './link-preview.ts';
import { loadPreloads } from './preloads.ts';

const MANIFEST = '/app/manifest.webmanifest';

const pageSchema = {
  summary: 'A page for the browser',
  tags: ['pages'],
  response: { 200: { content: { 'text/html': { schema: z.string() } } } },
};

export interface Page {
  html: string;
  /** Changes whenever any of the client does, because the page names its assets by their hashes. */
  build: string;
}

export async function loadPage({ clientDir, settings }: Context): Promise<Page> {
  const built = await readFile(join(clientDir, 'index.html'), 'utf8');
  const build = createHash('sha256').update(built).digest('hex').slice(0, 12);
  const base = basePathOf(settings).replaceAll('&', '&amp;');
  const origin = isHttps(settings) && new URL(settings.PUBLIC_URL ?? '').origin;
  const secure = origin ? `<meta name="gridhall-https" content="${escapeHtml(origin)}" />` : '';
  const gate = settings.OIDC_ONLY ? '<meta name="gridhall-sign-on" />' : '';
  const html = built.replace(
    '<base href="/" />',
    () =>
      `<base href="${base}/" /><meta name="gridhall-build" content="${build}" />${secure}${gate}`,
  );
  return { html, build };
}

export async function pageRoutes(
  app: App,
  { clientDir, modes, settings }: Context,
  page: Page,
  joinPassword: JoinPassword,
): Promise<void> {
  const preloads = await loadPreloads(clientDir);
  // Without a pass, the page asks for the password at whatever address it was opened.
  function passwordPage(request: FastifyRequest): string {
    const content = joinPassword.hasOldPass(request) ? ' content="changed"' : '';
    return page.html.replace('</head>', `<meta name="gridhall-private"${content} /></head>`);
  }
  function sendPage(request: FastifyRequest, reply: FastifyReply, roomCode?: string): string {
    const isAdmitted = joinPassword.admits(request);
    reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
    if (!isAdmitted) reply.status(401);
    return (isAdmitted ? page.html : passwordPage(request))
      .replace('<title>Gridhall</title>', () => previewTags(request, settings, roomCode))
      .replace('</head>', `${preloads(request, roomCode !== undefined)}</head>`);
  }

  await app.register(fastifyStatic, {
    root: join(clientDir, 'assets'),
    prefix: '/assets/',
    dotfiles: 'ignore',
    index: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  // The icons keep their names from one version to the next.
  await app.register(fastifyStatic, {
    root: join(clientDir, 'app'),
    prefix: '/app/',
    dotfiles: 'ignore',
    index: false,
    maxAge: '1d',
    decorateReply: false,
  });
  const manifest = JSON.parse(await readFile(join(clientDir, MANIFEST), 'utf8')) as object;
  app.get(
    MANIFEST,
    { schema: { summary: "The web app's manifest", tags: ['pages'] } },
    (_, reply) =>
      reply
        .type('application/manifest+json')
        .header('cache-control', 'no-cache')
        .send({ ...manifest, name: settings.SITE_NAME, short_name: settings.SITE_NAME }),
  );
  const gamePaths = new Set(modes.map(({ game }) => `/${game}/:page`));
  for (const path of [...Object.values(PAGE_PATHS).flat(), ...gamePaths]) {
    app.get<{ Params: { code?: string } }>(path, { schema: pageSchema }, (request, reply) =>
      sendPage(request, reply, request.params.code),
    );
  }
  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.headers.accept?.includes('text/html');
    if (wantsPage && !request.url.startsWith(`${app.prefix}/api/`)) {
      return sendPage(request, reply.status(404));
    }
    throw new Refusal('not_found', `There is no such route for ${request.method}`);
  });
}
