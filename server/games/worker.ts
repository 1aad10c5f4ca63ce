export { consult, deal, think } from './registry.ts';
