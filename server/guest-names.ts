import { createHash, randomInt } from 'node:crypto';

const MANNERS = `agile bold brave brisk calm clever cosy daring deft eager fair fleet gentle glad
  hardy jolly keen kind lively lucky merry mild neat nimble plucky proud quick quiet shy sly snug
  spry steady sunny swift tidy warm wise witty wry`.split(/\s+/);

const ANIMALS = `badger beaver bison crane dingo egret ferret finch fox gecko hare heron ibis koala
  lark lemur llama lynx marten mole moose newt okapi otter owl panda puffin quail raven robin seal
  stoat tapir tern tiger toucan vole walrus wombat wren`.split(/\s+/);

export function guestName(): string {
  return [MANNERS, ANIMALS].map((words) => words[randomInt(words.length)]).join('-');
}

/** A player's own name if that is a generated one, or else the same one every time. */
export function generatedNameOf({ id, name }: { id: string; name: string }): string {
  const [manner, ...rest] = name.split('-');
  if (MANNERS.includes(manner) && ANIMALS.includes(rest.join('-'))) return name;
  const digest = createHash('sha256').update(id).digest();
  return [MANNERS, ANIMALS].map((words, at) => words[digest[at] % words.length]).join('-');
}
