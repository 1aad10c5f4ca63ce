export { deal, think } from './registry.ts';
