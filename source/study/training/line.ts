// One line of training: from the empty board, through what is due, to a plan.
import {afterMoves} from '../../coach/best-line.js';
import {type CourseMove, courseMoveAt, isSameMove} from '../../course/course.js';
import {isEnding} from '../../course/row.js';
import {barred, bestReply, gainsIn, type Reply, repliesAfter} from '../../course/steering.js';
import type {Request} from '../../engine/engine.js';
import type {Random} from '../../engine/levels/random.js';
import {type Game, newGame} from '../../rules/game.js';
import type {Colour} from '../../rules/players.js';
import {asking, describeReply, finished, showBestMove} from '../playing-out.js';
import type {ExerciseTask} from '../programme.js';
import type {Services} from '../services.js';
import type {Guide, Step} from '../trial.js';
import {cardIds} from './card-ids.js';
import {describeChange, isChangedFor} from './changes.js';
import {guideEnding, isReadyFor} from './endings.js';
import {alsoTitles, describePreference, showCourseMove} from './move-words.js';
import type {Recall} from './schedule.js';

export type Activity =
	| 'known'
	| 'asked'
	| 'shown'
	| 'lesson'
	| 'planFound'
	| 'playedOut'
	| 'missed'
	| 'answerShown'
	| 'puzzle';

/** What a line needs of the day's training. The ids are those of cards. */
export type Queue = {
	readonly random: Random;
	/** Whether this line's plan is the player's to find. Otherwise it is told. */
	asksForPlan(): boolean;
	standingOf(id: string): 'to-ask' | 'to-show' | 'known' | 'unknown';
	record(id: string, recall: Recall): void;
	spend(on: Activity): void;
};

/** More at once would be a list to learn, and not a line to play. */
const mostShownInLine: number = 3;

function gainsFor(colour: Colour, queue: Queue, mayShow: boolean): ReadonlyMap<string, number> {
	const worths = {'to-ask': 1, 'to-show': mayShow ? 1 : barred, known: 0, unknown: barred};
	return gainsIn(colour, move =>
		move.kind === 'remember' ? worths[queue.standingOf(cardIds.move(move))] : 0,
	);
}

/** How many of the day's moves one line for this colour can hold. */
export function gainOfLine(colour: Colour, queue: Queue): number {
	const gains = gainsFor(colour, queue, true);
	if (colour === 'red') return gains.get(courseMoveAt([])?.id ?? '') ?? 0;
	return Math.max(0, ...repliesAfter([], gains).map(({gain}) => gain));
}

/** Once nothing that is due lies ahead, it goes on only if a plan is in sight. */
function chooseReply(replies: readonly Reply[], random: Random): Reply | undefined {
	const useful = [
		replies.filter(({gain}) => gain > 0),
		replies.filter(({next}) => isEnding(next.kind)),
		replies.filter(({next}) => next.kind === 'forced'),
	];
	return bestReply(useful.find(({length}) => length > 0) ?? [], random);
}

export async function startLine(
	services: Services,
	colour: Colour,
	queue: Queue,
	request: Request,
): Promise<ExerciseTask> {
	const {engine} = services;
	let shown: number = 0;
	let ending: Guide | undefined;
	/** The move that is being asked for. `isJudged` once its card has had its result. */
	let asked: {readonly move: CourseMove; isJudged: boolean; isNudged: boolean} | undefined;

	/** Only the first thing that happens at a move counts, and it is saved at once. */
	function judge(recall: Recall): void {
		if (asked?.move.kind !== 'remember' || asked.isJudged) return;
		asked.isJudged = true;
		queue.record(cardIds.move(asked.move), recall);
	}

	async function ask(board: Game, move: CourseMove, request: Request): Promise<Step> {
		const {kind} = move;
		const lead =
			board.moves.length === 1
				? `You are Yellow. ${describeReply(board)}`
				: describeReply(board) || 'You are Red.';
		asked = {move, isJudged: false, isNudged: false};
		if (isEnding(kind)) {
			ending = await guideEnding(services, {...queue, start: board, move, kind}, request);
			queue.spend('planFound');
			return ending.opening;
		}

		if (kind === 'forced') {
			queue.spend('known');
			return asking(board, `${lead} Only one column is safe. Find it.`);
		}

		const standing = queue.standingOf(cardIds.move(move));
		queue.spend(standing === 'to-show' ? 'shown' : standing === 'to-ask' ? 'asked' : 'known');
		if (standing !== 'to-show') return asking(board, `${lead} Play the move that you learnt.`);
		const words = isChangedFor(services.progress.getState(), move)
			? {lead: `${lead} ${describeChange(move)}`, title: 'A changed move'}
			: {lead, title: 'A new move'};
		const step = await showCourseMove(engine, {board, move, ...words}, request);
		shown++;
		judge('shaky');
		return step;
	}

	function reply(after: Game, request: Request): Promise<Step> | Step {
		const gains = gainsFor(colour, queue, shown < mostShownInLine);
		const replies = repliesAfter(after.moves, gains).filter(({next}) =>
			isReadyFor(services.progress.getState(), next),
		);
		const chosen = chooseReply(replies, queue.random);
		if (chosen) return ask(afterMoves(after, [chosen.column]), chosen.next, request);
		return finished(after, 'You will learn what comes next another time.', 'Yes');
	}

	const first = colour === 'red' ? courseMoveAt([]) : undefined;
	const opening = await (first ? ask(newGame(), first, request) : reply(newGame(), request));
	const course: Omit<Guide, 'opening'> = {
		afterMistake: () => 'Try again, or ask for the answer.',
		expects: (board, column) => isSameMove(board.moves, column, asked?.move.column ?? 0),
		async object(board, ply) {
			judge('shaky');
			const text = describePreference(board, ply, asked?.move.column ?? 0);
			return asking(board, text, alsoTitles[ply.after]);
		},
		async goOn(board, column, request) {
			judge(asked?.isNudged ? 'shaky' : 'knew');
			return reply(afterMoves(board, [column]), request);
		},
		answer(board, request) {
			judge('forgot');
			if (asked?.move.kind !== 'remember') return showBestMove(engine, board, request);
			return showCourseMove(
				engine,
				{board, move: asked.move, lead: '', title: 'The answer'},
				request,
			);
		},
	};

	const guide: Guide = {
		opening,
		afterMistake: (...question) => (ending ?? course).afterMistake(...question),
		planSought: board => ending?.planSought?.(board),
		clue: board => ending?.clue?.(board),
		expects: (...question) => (ending ?? course).expects(...question),
		object: (...question) => (ending ?? course).object(...question),
		goOn(...question) {
			if (ending) queue.spend('playedOut');
			return (ending ?? course).goOn(...question);
		},
		answer(...question) {
			queue.spend('answerShown');
			return (ending ?? course).answer(...question);
		},
	};
	return {
		kind: 'exercise',
		title: 'Your move',
		exercise: {board: opening.board, guide},
		onChange({status}): void {
			if (status !== 'wrong') return;
			queue.spend('missed');
			judge('forgot');
		},
		onClue(): void {
			if (asked) asked.isNudged = true;
		},
	};
}
