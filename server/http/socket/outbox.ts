// Messages wait here until the rooms that are due have all run, because a system call between one
// room and the next leaves the processor's caches cold for each. A short update is then framed once
// for all who get it, and written in one piece where ws would write its header and its body apart.

/** The most that a WebSocket header of two bytes can announce. */
const MAX_SHORT_BYTES = 125;
const WHOLE_BINARY_MESSAGE = 0x82;

type Message = string | Uint8Array;

export interface Recipient {
  /** `framed` is the same message as it goes on the wire, if it is a short binary one. */
  write(message: Message, framed: Uint8Array | undefined): void;
}

const recipients: Recipient[] = [];
const messages: Message[] = [];

export function post(recipient: Recipient, message: Message): void {
  if (recipients.push(recipient) === 1) process.nextTick(flush);
  messages.push(message);
}

export function flush(): void {
  const [due, dueMessages] = [recipients.splice(0), messages.splice(0)];
  let framed: Uint8Array | undefined;
  dueMessages.forEach((message, index) => {
    if (index === 0 || message !== dueMessages[index - 1]) framed = frame(message);
    due[index].write(message, framed);
  });
}

function frame(message: Message): Uint8Array | undefined {
  if (typeof message === 'string' || message.length > MAX_SHORT_BYTES) return undefined;
  const framed = Buffer.allocUnsafe(2 + message.length);
  framed[0] = WHOLE_BINARY_MESSAGE;
  framed[1] = message.length;
  framed.set(message, 2);
  return framed;
}
