// One task of training: a few moves of the course, an ending, or a whole game.
import {afterMoves} from '../../coach/best-line.js';
import {courseMoveAt, isSameMove} from '../../course/course.js';
import {mirrorColumn} from '../../course/position-id.js';
import {isEnding} from '../../course/row.js';
import type {Request} from '../../engine/engine.js';
import type {Random} from '../../engine/levels/random.js';
import {type Game, gameOf, type Moves, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {asking, describeReply, finished, showBestMove} from '../playing-out.js';
import type {ExerciseTask} from '../programme.js';
import type {Services} from '../services.js';
import type {Guide, Step} from '../trial.js';
import type {Line} from './choose-line.js';
import {guideEnding} from './endings.js';
import {type Answer, askMove, type Question} from './move-question.js';

type Terms = {
	readonly random: Random;
	/** Whether the day has moves left for a whole plan. */
	readonly hasTime: () => boolean;
	readonly onAnswer: (answer: Answer) => void;
};

function askForced({engine}: Services, board: Game, column: number, preface: string): Question {
	return {
		opening: asking(board, `${preface} Only one column is safe. Find it.`),
		expects: (_, tried) => isSameMove(board.moves, tried, column),
		afterMistake: () => 'Try again, or ask for the answer.',
		object: async () => ({
			...asking(board, 'That lets them make four at once. Try again.'),
			status: 'wrong',
		}),
		answer: (_, request) => showBestMove(engine, board, request),
	};
}

export async function startLine(
	services: Services,
	line: Line,
	{random, hasTime, onAnswer}: Terms,
	request: Request,
): Promise<ExerciseTask> {
	// Either side of the board comes up in games.
	let moves: Moves = random() < 0.5 ? line.moves : line.moves.map(mirrorColumn);
	let question: Question;
	let ending: Guide | undefined;

	async function ask(board: Game, request: Request): Promise<Step> {
		const move = courseMoveAt(board.moves);
		if (!move) throw new Error('A line of training has left the course.');
		const you = board.moves.length === line.from && `You are ${colourNames[moverOf(board)]}.`;
		const preface = [you, describeReply(board)].filter(Boolean).join(' ');
		const {kind} = move;
		if (isEnding(kind)) {
			ending = await guideEnding(
				services,
				{start: board, move, kind, preface, random, hasTime: hasTime()},
				request,
			);
		}

		question =
			ending ??
			(kind === 'forced'
				? askForced(services, board, move.column, preface)
				: askMove(services, {board, move, preface, onAnswer}));
		return question.opening;
	}

	async function goOn(board: Game, column: number, request: Request): Promise<Step> {
		if (ending) return ending.goOn(board, column, request);
		question.onRight?.();
		const discs = board.moves.length;
		// On a symmetrical board the mirror image is as right, and the line goes on from that.
		if (column !== moves[discs]) moves = moves.map(mirrorColumn);
		const reply = moves[discs + 1];
		if (reply !== undefined) return ask(afterMoves(board, [column, reply]), request);
		return {...finished(afterMoves(board, [column]), '', 'Yes'), isQuiet: true};
	}

	const start = gameOf(moves.slice(0, line.from));
	const guide: Guide = {
		opening: await ask(start, request),
		goOn,
		afterMistake: (...asked) => question.afterMistake(...asked),
		planSought: board => question.planSought?.(board),
		clue: board => question.clue?.(board),
		expects: (...asked) => question.expects(...asked),
		object: (...asked) => question.object(...asked),
		answer: (...asked) => question.answer(...asked),
	};
	return {
		kind: 'exercise',
		title: 'Your move',
		exercise: {board: start, guide, isReplayed: line.from > 1},
		onChange: ({status}, action) => void (status === 'wrong' && question.onWrong?.(action)),
		onClue: () => question.onClue?.(),
		findSlip: () => question.findSlip?.(),
	};
}
