import { COST } from '../../server/passwords.ts';

// A hash takes a third of a second, and the tests make hundreds. Built servers pay the full cost.
Object.assign(COST, { N: 1024, p: 1 });
