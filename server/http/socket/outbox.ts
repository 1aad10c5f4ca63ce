// Messages wait here until the rooms that are due have all run, because a system call between one
// room and the next leaves the processor's caches cold for each. A message is then framed once for
// all who get it, and those that follow each other to one socket go out in one write.

const [WHOLE_TEXT_MESSAGE, WHOLE_BINARY_MESSAGE] = [0x81, 0x82];
/** The most that a WebSocket header of two bytes, and of four, can announce. */
const [MAX_SHORT_BYTES, MAX_MEDIUM_BYTES] = [125, 0xffff];

type Message = string | Uint8Array;

export interface Recipient {
  /** `framed` is a message as it goes on the wire. `hasMore` says that another follows at once. */
  write(framed: Uint8Array, hasMore: boolean): void;
}

const recipients: Recipient[] = [];
const messages: Message[] = [];

export function post(recipient: Recipient, message: Message): void {
  if (recipients.push(recipient) === 1) process.nextTick(flush);
  messages.push(message);
}

export function flush(): void {
  const [due, dueMessages] = [recipients.splice(0), messages.splice(0)];
  const frames = new Map<Message, Uint8Array>();
  dueMessages.forEach((message, index) => {
    let framed = frames.get(message);
    if (!framed) frames.set(message, (framed = frame(message)));
    due[index].write(framed, due[index + 1] === due[index]);
  });
}

function frame(message: Message): Uint8Array {
  const isText = typeof message === 'string';
  const length = isText ? Buffer.byteLength(message) : message.length;
  const headerBytes = length <= MAX_SHORT_BYTES ? 2 : length <= MAX_MEDIUM_BYTES ? 4 : 10;
  const framed = Buffer.allocUnsafe(headerBytes + length);
  framed[0] = isText ? WHOLE_TEXT_MESSAGE : WHOLE_BINARY_MESSAGE;
  framed[1] = headerBytes === 2 ? length : headerBytes === 4 ? 126 : 127;
  if (headerBytes === 4) framed.writeUInt16BE(length, 2);
  if (headerBytes === 10) framed.writeBigUInt64BE(BigInt(length), 2);
  if (isText) framed.write(message, headerBytes);
  else framed.set(message, headerBytes);
  return framed;
}
