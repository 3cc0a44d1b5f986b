// A puzzle's topics, from what the coach says of it.
import {afterMoves} from '../../source/coach/best-line.js';
import {type WinKind, winOf} from '../../source/coach/ending.js';
import {type Topic, topics} from '../../source/study/puzzles/topics.js';
import type {Solution} from './solution.js';

/** Up to this many discs from the end, a player can count the safe moves. */
const countableDiscs: number = 11;

function endingOf({board, merit}: Solution): WinKind | undefined {
	return merit.proof && winOf(afterMoves(board, merit.proof.line))?.kind;
}

function finishesWith(kind: WinKind, solution: Solution): boolean {
	return solution.merit.kind === 'sequence' && endingOf(solution) === kind;
}

function isAboutSafeColumns({merit, failures}: Solution): boolean {
	const under = failures.filter(({kind}) => kind === 'under-threat' || kind === 'spoilt-threat');
	return merit.kind !== 'sequence' && under.length * 2 >= failures.length;
}

function runsOutSoon(solution: Solution): boolean {
	const discs = solution.merit.proof?.line.length ?? 0;
	return endingOf(solution) === 'zugzwang' && discs <= countableDiscs;
}

const tags: Readonly<Record<Topic, (solution: Solution) => boolean>> = {
	threats: ({merit}) => merit.kind === 'line' || merit.kind === 'block',
	'under-threat': isAboutSafeColumns,
	'double-threat': solution => finishesWith('double-threat', solution),
	'stacked-threats': solution => finishesWith('stacked-threats', solution),
	sequence: ({merit, line}) => merit.kind === 'sequence' && line.length > 1,
	zugzwang: runsOutSoon,
	'follow-up': ({merit}) => merit.kind.endsWith('follow-up'),
	defence: ({goal}) => goal === 'save',
};

export function topicsOf(solution: Solution): Topic[] {
	return topics.filter(topic => tags[topic](solution));
}
