import {formatMoves} from '../../notation/moves.js';
import {allPuzzles, findPuzzle} from '../../study/puzzles/puzzle-set.js';
import type {Topic} from '../../study/puzzles/topics.js';
import type {Wish} from '../../study/subject.js';
import {quote} from '../../text/printable.js';
import {alternatives} from '../../text/words.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {study} from '../learn/study.js';
import {CommandError, exitCodes, print} from '../process/output.js';

export type PuzzleOptions = Presentation & {
	readonly id: string | undefined;
	readonly daily: boolean;
	readonly mine: boolean;
	readonly topic: Topic | undefined;
	readonly all: boolean;
};

const idsOffered: number = 3;

function allAsJson(): string {
	const puzzles = allPuzzles().map(({id, moves, goal, line, topics, difficulty}) => ({
		...{id, moves: formatMoves(moves), goal},
		...{line: formatMoves(line), topics, difficulty},
	}));
	return `${JSON.stringify({puzzles})}\n`;
}

/** An id that is not known was most likely mistyped. */
function nearestIds(typed: string): string[] {
	const likeness = (id: string): number => [...id].filter((each, at) => each === typed[at]).length;
	const ids = allPuzzles().map(({id}) => id);
	return ids.sort((a, b) => likeness(b) - likeness(a)).slice(0, idsOffered);
}

function wishOf({id, daily, mine, topic}: PuzzleOptions): Wish {
	if (daily) return {kind: 'daily'};
	if (mine) return {kind: 'mine'};
	if (id === undefined) return {kind: 'next', topic};
	const puzzle = findPuzzle(id);
	if (puzzle) return {kind: 'named', puzzle};
	throw new CommandError(
		`There is no puzzle ${quote(id)}. Try ${alternatives(nearestIds(id.toLowerCase()))}. ` +
			'To list every puzzle, run connect-four puzzle --all --json.',
	);
}

export async function puzzle(options: PuzzleOptions): Promise<number> {
	if (!options.all) return study(['puzzles', wishOf(options)], options);
	await print(allAsJson());
	return exitCodes.done;
}
