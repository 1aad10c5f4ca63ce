import './chat/chat-button.ts';

export { joinNote } from './lobby/join-note.ts';
export { lobby } from './lobby/lobby.ts';
export { hostMenu } from './people/host-menu.ts';
export { namePrompt } from './people/name-prompt.ts';
