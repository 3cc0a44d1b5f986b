// Showing or asking one move of the course, and keeping its card.

import {afterMoves} from '../../coach/best-line.js';
import {type CourseMove, isSameMove} from '../../course/course.js';
import {mirrorColumn} from '../../course/position-id.js';
import type {Game} from '../../rules/game.js';
import type {Action, Attempt} from '../attempt.js';
import {asking} from '../playing-out.js';
import type {ProgressEvent} from '../progress/progress.js';
import type {Services} from '../services.js';
import type {Guide, Step} from '../trial.js';
import {cardIds} from './card-ids.js';
import {describeChange, isChangedFor} from './changes.js';
import {cueFor} from './cue.js';
import {alsoTitles, describePreference, showMove} from './move-words.js';
import {afterRecall, cardOf, type Recall} from './schedule.js';

/** How a move that had been learnt on an earlier day went. */
export type Answer = {
	readonly board: Game;
	readonly move: CourseMove;
	readonly isRecalled: boolean;
	/** The wrong column that came first, if any did. */
	readonly tried?: number | undefined;
};

export type Question = Omit<Guide, 'goOn'> &
	Pick<Attempt, 'onClue' | 'findSlip'> & {
		readonly onWrong?: (action: Action) => void;
		readonly onRight?: () => void;
	};

type Asked = {
	readonly board: Game;
	readonly move: CourseMove;
	/** Sentences to open with. */
	readonly preface: string;
	readonly onAnswer: (answer: Answer) => void;
};

export function askMove(services: Services, {board, move, preface, onAnswer}: Asked): Question {
	const {progress} = services;
	const [id, day] = [cardIds.move(move), services.today()];
	const before = cardOf(services, id);
	const isKnown = (other: CourseMove): boolean => !!cardOf(services, cardIds.move(other));
	const cue = cueFor({board, move, isKnown});
	const shown = showMove(board, move, cue);
	/** A wrong key can be taken back only once, or the move could be found by trying them all. */
	let hasTakenBack: boolean = false;
	let isShown: boolean = !before;
	let hasClue: boolean = false;
	let wrong: Action[] = [];

	function record(recall: Recall, ...more: ProgressEvent[]): void {
		const card = afterRecall(id, before, recall, day);
		const isAskedAgain = !before || recall === 'forgot';
		progress.dispatch(
			{type: 'answered', card},
			...(isAskedAgain ? [{type: 'wanted', id} as const] : []),
			...more,
		);
	}

	/** Only the first time in a day tells whether it was remembered. */
	function tally(repeated: number, recalled: number): void {
		if (before && before.last !== day)
			progress.dispatch({type: 'trained', day, added: {repeated, recalled}});
	}

	function afterMistake(column: number): string {
		if (isShown) return `Play column ${move.column + 1}.`;
		if (column !== mirrorColumn(move.column)) return 'Try again, or ask for the answer.';
		isShown = true;
		return `That is the move for the mirror image. Here, play column ${move.column + 1}.`;
	}

	function onWrong(action: Action): void {
		wrong.push(action);
		if (!before || wrong.length > 1) return;
		record('forgot');
		tally(1, 0);
	}

	function introduce(): Step {
		const isChanged = isChangedFor(progress.getState(), move);
		const text = [preface, isChanged && describeChange(move), shown.text].filter(Boolean).join(' ');
		return asking(board, text, isChanged ? 'A changed move' : 'A new move', shown.marks);
	}

	return {
		opening: before ? asking(board, `${preface} Play the move that you learnt.`) : introduce(),
		expects: (_, column) => isSameMove(board.moves, column, move.column),
		afterMistake: (_, column) => afterMistake(column),
		clue: () =>
			cue && {text: `Think of the move that you learnt. ${cue.text}`, board, marks: cue.marks},
		async object(_, ply): Promise<Step> {
			isShown ||= wrong.length > 0;
			const text = describePreference(ply, isShown ? move.column : undefined);
			const remark = {text, board: afterMoves(board, [ply.column]), marks: []};
			return {board, status: 'wrong', title: alsoTitles[ply.after], remark};
		},
		async answer(): Promise<Step> {
			onWrong('answer');
			isShown = true;
			return asking(board, shown.text, 'The answer', shown.marks);
		},
		onClue(): void {
			hasClue = true;
		},
		onWrong,
		findSlip() {
			if (!before || isShown || hasTakenBack || wrong.length !== 1) return undefined;
			return (): void => {
				[hasTakenBack, wrong] = [true, []];
				tally(-1, 0);
				// It is still owed, even if the player now quits.
				progress.dispatch({type: 'answered', card: before}, {type: 'wanted', id});
			};
		},
		onRight(): void {
			if (!before) record('shaky', {type: 'trained', day, added: {shown: 1}});
			else if (wrong.length === 0) record(hasClue ? 'shaky' : 'knew');
			if (wrong.length === 0) tally(1, 1);
			const tried = wrong.find(action => typeof action === 'number');
			if (before && before.last !== day)
				onAnswer({board, move, isRecalled: wrong.length === 0, tried});
		},
	};
}
