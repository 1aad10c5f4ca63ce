export { deal as default } from './registry.ts';
