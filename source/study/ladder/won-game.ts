// One won position, to be won. A move that lets the win go is taken back.
import {afterMoves} from '../../coach/best-line.js';
import {courseMoveAt, isSameMove} from '../../course/course.js';
import type {Game} from '../../rules/game.js';
import {asking, describeReply, finished, showBestMove} from '../playing-out.js';
import type {ExerciseTask} from '../programme.js';
import type {Services} from '../services.js';
import {cardIds} from '../training/card-ids.js';
import {cardOf} from '../training/schedule.js';
import type {Guide} from '../trial.js';
import type {Defender} from './examiner.js';

type WonGame = Pick<ExerciseTask, 'title' | 'note' | 'describeEnd'> & {
	readonly prompt: string;
	readonly start: Game;
	/** What taking any help will mean. */
	readonly cost: string;
	readonly defend: Defender;
	/** Called once, at the player's first move, mistake or request for help. */
	readonly onBegin?: () => void;
	readonly onUnaidedWin: () => void;
};

const about: string =
	'You start in a position that you can win, and the computer defends as well as it can. If a move ' +
	'throws the win away, it is taken back. To climb, win with no mistake and no help.';

export function wonGameTask(
	services: Services,
	{start, prompt, cost, defend, onBegin, onUnaidedWin, ...words}: WonGame,
): ExerciseTask {
	let isUnaided: boolean = true;
	let board: Game = start;

	function begin(): void {
		if (isUnaided && board === start) onBegin?.();
	}

	function noteHelp(): void {
		begin();
		isUnaided = false;
		const move = courseMoveAt(board.moves);
		const id = move?.kind === 'remember' && cardIds.move(move);
		// A move that has slipped the player's mind comes up in their next training.
		if (id && cardOf(services, id)) services.progress.dispatch({type: 'wanted', id});
	}

	const guide: Guide = {
		opening: asking(start, prompt),
		afterMistake: () => 'This game no longer counts. Try again, for practice.',
		expects({moves}, column) {
			const move = courseMoveAt(moves);
			return move !== undefined && moves.length % 2 === 0 && isSameMove(moves, column, move.column);
		},
		object: async () => undefined,
		async goOn(before, column, request) {
			begin();
			const after = afterMoves(before, [column]);
			if (after.outcome === 'open') {
				board = await defend(after, request);
				return asking(
					board,
					`${describeReply(board)}${isUnaided ? '' : ' This game is only practice now.'}`,
				);
			}

			if (isUnaided) onUnaidedWin();
			const how = isUnaided
				? 'You made no mistake.'
				: 'That was practice. To climb, win with no mistake and no help.';
			return finished(after, how, 'You win');
		},
		answer(asked, request) {
			noteHelp();
			return showBestMove(services.engine, asked, request);
		},
	};
	return {
		kind: 'exercise',
		...words,
		about,
		exercise: {board: start, guide},
		onChange: ({status}): void => void (status === 'wrong' && noteHelp()),
		onClue: noteHelp,
		costOfHelp: () => (isUnaided ? cost : undefined),
	};
}
