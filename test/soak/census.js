// Loaded into the built server with --import. On SIGUSR2 it prints what is alive on the heap after a
// full collection, so a room that is closed but still referred to is counted.
import { Session } from 'node:inspector/promises';
import { getHeapCodeStatistics } from 'node:v8';
import { isMainThread } from 'node:worker_threads';

/** The inspector calls this, from its text, on the list of all objects. */
function count() {
  const all = (name) => this.filter((it) => Object.getPrototypeOf(it)?.constructor?.name === name);
  return {
    rooms: all('Room').length,
    matches: all('Match').length,
    sockets: all('WebSocket').length,
    // Node has a class of that name too.
    alarms: all('Scheduler').find((scheduler) => 'size' in scheduler).size,
    timers: all('Timeout').filter((timer) => !timer._destroyed).length,
  };
}

async function takeCensus() {
  const session = new Session();
  session.connect();
  const root = await session.post('Runtime.evaluate', { expression: 'Object.prototype' });
  const { objects } = await session.post('Runtime.queryObjects', {
    prototypeObjectId: root.result.objectId,
  });
  const { result } = await session.post('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(count),
    returnByValue: true,
  });
  session.disconnect();
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  // V8 goes on compiling for as long as more functions grow hot, so code is counted apart.
  const code = getHeapCodeStatistics();
  const codeBytes = code.code_and_metadata_size + code.bytecode_and_metadata_size;
  return { alive: result.value, dataBytes: heapUsed - codeBytes, codeBytes, residentBytes: rss };
}

if (isMainThread) {
  process.on('SIGUSR2', async () => console.log(`Census: ${JSON.stringify(await takeCensus())}`));
}
