import { OnDemand } from '../ui/on-demand.ts';

// The parts of a room's page that someone who plays alone can start without.

/** The lobby, the chat and the host's menu. */
export const company = new OnDemand(() => import('./company.ts'));
export const results = new OnDemand(() => import('./result/result.ts'));
export const cups = new OnDemand(() => import('./cup/cup-screens.ts'));
