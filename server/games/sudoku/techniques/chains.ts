import { sharedHouses } from '../../../../shared/games/sudoku/houses.ts';
import type { Candidate, Link, Step, Technique } from '../../../../shared/games/sudoku/step.ts';
import { makeStep, plusTenths, type Finder } from './finder.ts';
import { excludes, linkGraph, type LinkGraph, type LinkRules } from './link-graph.ts';
import { sizeOf } from './masks.ts';
import type { Position } from './position.ts';

// `links` alternate, strong first and last: if the first candidate is false the last is true, so
// whatever excludes both goes. A cycle closes with one more weak link, and then that holds for the
// two ends of each of its weak links.

/** A chain's rating gains a tenth for each of these that its length passes. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64];

const ratingOf = (base: number, length: number): number =>
  plusTenths(base, LENGTH_STEPS.filter((limit) => length > limit).length);

/**
 * Supposes that `start` is false, and follows the consequences breadth first. Visits each candidate
 * that turns out true, with a way to get the shortest chain to it, until `visit` says to stop.
 */
function follow(
  { nodes, strong, weak }: LinkGraph,
  start: number,
  maxLength: number,
  visit: (end: Candidate, chain: () => Candidate[]) => boolean,
): void {
  const madeTrueBy = new Map<number, number>();
  const madeFalseBy = new Map<number, number | undefined>([[start, undefined]]);
  const chainTo = (end: number): Candidate[] => {
    const chain: Candidate[] = [];
    for (let node: number | undefined = end; node !== undefined;) {
      chain.unshift(nodes[node]);
      node = (chain.length % 2 === 1 ? madeTrueBy : madeFalseBy).get(node);
    }
    return chain;
  };
  let frontier = [start];
  for (let length = 2; length <= maxLength && frontier.length > 0; length += 2) {
    const next: number[] = [];
    for (const off of frontier) {
      for (const on of strong[off]) {
        if (madeTrueBy.has(on) || on === start) continue;
        madeTrueBy.set(on, off);
        if (length > 2 && visit(nodes[on], () => chainTo(on))) return;
        for (const excluded of weak[on]) {
          if (madeFalseBy.has(excluded)) continue;
          madeFalseBy.set(excluded, on);
          next.push(excluded);
        }
      }
    }
    frontier = next;
  }
}

function linksOf(position: Position, chain: Candidate[]): Link[] {
  return chain.slice(1).map((to, index) => {
    const from = chain[index];
    const link: Link = {
      from: { cells: [from.cell], digit: from.digit },
      to: { cells: [to.cell], digit: to.digit },
      strong: index % 2 === 0,
    };
    if (!link.strong || from.cell === to.cell) return link;
    const house = sharedHouses([from.cell, to.cell]).find(
      (each) => sizeOf(position.places(each, to.digit)) === 2,
    );
    return { ...link, house };
  });
}

function cycleEliminations({ nodes }: LinkGraph, cycle: Candidate[]): Candidate[] {
  if (new Set(cycle).size < cycle.length) return [];
  const fallsTo = (node: Candidate, index: number): boolean =>
    index % 2 === 1 &&
    excludes(node, cycle[index]) &&
    excludes(node, cycle[(index + 1) % cycle.length]);
  return nodes.filter((node) => cycle.some((_, index) => fallsTo(node, index)));
}

function chainFinder(
  technique: Technique,
  base: number,
  rules: LinkRules,
  form: 'open' | 'cycle',
): Finder {
  // Sudoku Explainer does not count the two candidates that close a cycle.
  const uncounted = form === 'cycle' ? 2 : 0;
  const find = (position: Position, ceiling: number): Step | undefined => {
    const graph = linkGraph(position, rules);
    const longest = LENGTH_STEPS.findLast((length) => ratingOf(base, length) <= ceiling) ?? 0;
    let maxLength = longest + uncounted;
    let best: Step | undefined;
    graph.nodes.forEach((first, start) => {
      if (graph.strong[start].length === 0) return;
      const inSight = form === 'open' ? graph.nodes.filter((node) => excludes(node, first)) : [];
      follow(graph, start, maxLength, (last, chainToLast) => {
        let eliminated = inSight.filter((node) => excludes(node, last));
        if (
          form === 'cycle' &&
          excludes(first, last) &&
          (rules.weakInCell || first.digit === last.digit)
        ) {
          eliminated = cycleEliminations(graph, chainToLast());
        }
        if (eliminated.length === 0) return false;
        const chain = chainToLast();
        maxLength = chain.length - 2;
        best = makeStep(technique, ratingOf(base, chain.length - uncounted), {
          eliminated,
          digits: [...new Set(chain.map(({ digit }) => digit))],
          links: linksOf(position, form === 'cycle' ? [...chain, first] : chain),
        });
        return true;
      });
    });
    return best;
  };
  return { floor: base, find };
}

const ONE_DIGIT = { strongInHouse: true, strongInCell: false, weakInCell: false };
const TWO_CANDIDATE_CELLS = { strongInHouse: false, strongInCell: true, weakInCell: false };
const ANY_LINK = { strongInHouse: true, strongInCell: true, weakInCell: true };

export const chains: Finder[] = [
  chainFinder('x-cycle', 6.5, ONE_DIGIT, 'cycle'),
  chainFinder('xy-cycle', 6.5, TWO_CANDIDATE_CELLS, 'cycle'),
  chainFinder('x-chain', 6.6, ONE_DIGIT, 'open'),
  chainFinder('xy-chain', 7.0, TWO_CANDIDATE_CELLS, 'open'),
  chainFinder('alternating-cycle', 7.0, ANY_LINK, 'cycle'),
  chainFinder('alternating-chain', 7.0, ANY_LINK, 'open'),
];
