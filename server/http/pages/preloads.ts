import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';

/** An entry of Vite's manifest. */
interface Chunk {
  name?: string;
  file: string;
  isEntry?: boolean;
  imports?: string[];
  css?: string[];
}

/** Only for a newcomer: a browser may discard the answer, and news of a sign-out is told just once. */
const SESSION = '<link rel="preload" as="fetch" crossorigin href="api/session" />';

export type Preloads = (request: FastifyRequest, isRoom: boolean) => string;

/**
 * Gives the tags for the code that a page is about to ask for, so that it comes with the first
 * script and not a round trip later. A room's game is left out, as the room is not looked up.
 */
export async function loadPreloads(clientDir: string): Promise<Preloads> {
  const text = await readFile(join(clientDir, 'chunks.json'), 'utf8');
  const manifest = JSON.parse(text) as Record<string, Chunk>;

  function tagsFor(...names: string[]): string {
    const wanted = new Set(Object.values(manifest).filter(({ name = '' }) => names.includes(name)));
    for (const { imports = [] } of wanted) for (const key of imports) wanted.add(manifest[key]);
    return [...wanted]
      .filter(({ isEntry }) => !isEntry)
      .flatMap(({ file, css = [] }) => [
        `<link rel="modulepreload" crossorigin href="${file}" />`,
        ...css.map((sheet) => `<link rel="preload" as="style" crossorigin href="${sheet}" />`),
      ])
      .join('');
  }

  const [room, chinese] = [tagsFor('room', 'company'), tagsFor('zh-Hans')];
  return ({ headers }, isRoom) =>
    (headers['accept-language']?.startsWith('zh') ? chinese : '') +
    (isRoom ? room : '') +
    (isRoom && headers.cookie === undefined ? SESSION : '');
}
