// What is said of a move that has to be remembered.
import type {ProvedPly} from '../../coach/judge.js';
import {marksOf, type Remark} from '../../coach/remark.js';
import type {CourseMove} from '../../course/course.js';
import type {Verdict} from '../../engine/scores.js';
import {type Game, moverOf} from '../../rules/game.js';
import {landingCell} from '../../rules/threats.js';
import type {Cue} from './cue.js';

export function showMove(board: Game, {column}: CourseMove, cue: Cue | undefined): Remark {
	const why =
		board.moves.length === 0 ? 'No other first move wins.' : 'There is no simple way to see why.';
	const marks = [
		...marksOf('better', moverOf(board), [landingCell(board, column)]),
		...(cue?.marks ?? []),
	];
	return {text: `Play column ${column + 1}. ${cue?.text ?? why}`, board, marks};
}

export const alsoTitles: Readonly<Record<Verdict, string>> = {
	win: 'That wins too',
	draw: 'That draws too',
	loss: 'That is no worse',
};

const alsoWords: Readonly<Record<Verdict, string>> = {
	win: 'wins too',
	draw: 'draws too',
	loss: 'is no worse against a perfect player',
};

/** For a move that is as good as the course's own, which is named only if it is given. */
export function describePreference({column, after}: ProvedPly, own: number | undefined): string {
	const but =
		own === undefined
			? 'it is not the move that you learnt'
			: `the move to learn is column ${own + 1}`;
	return `Column ${column + 1} ${alsoWords[after]}. But ${but}, and your training follows that one.`;
}
