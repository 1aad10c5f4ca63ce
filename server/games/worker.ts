export { consult, deal, inspect, think } from './registry.ts';
