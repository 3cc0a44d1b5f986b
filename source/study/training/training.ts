// Today's training: one task after another, until the agenda is empty.
import type {CourseRow} from '../../course/course.js';
import {pathTo} from '../../course/paths.js';
import {createRandom, type Random} from '../../engine/levels/random.js';
import {capitalise} from '../../text/words.js';
import {teachLesson} from '../lessons/give-lessons.js';
import {lessonsById} from '../lessons/lessons.js';
import {type ExerciseTask, type Programme, type ReportTask, waitFor} from '../programme.js';
import {dayNumber} from '../progress/days.js';
import {type Effort, effortOn} from '../progress/progress.js';
import type {Services} from '../services.js';
import type {Taught} from '../subject.js';
import {isOver} from '../trial.js';
import {type Agenda, agendaFor, daily, hasWork} from './agenda.js';
import {cardIds} from './card-ids.js';
import {type Line, lineThrough} from './choose-line.js';
import {chooseEnding} from './endings.js';
import {startLine} from './line.js';
import {compareWithLookalike} from './lookalike.js';
import type {Answer} from './move-question.js';
import {levelToBeat} from './outlook.js';
import {duePuzzleTask, newMistakeTask} from './puzzle-tasks.js';
import {describeAgenda, describeDay} from './training-words.js';

type Sitting = Services & {readonly random: Random};

const title: string = 'Training';
const about: string =
	'Play the moves that you have learnt. If you forget one, you will be asked it again sooner. ' +
	'Every answer is saved at once, so you may stop at any time.';

/** More new moves at once would be a list to learn, and not a line to play. */
const mostInLine = {shown: 3, asked: 6} as const;

/** A new or forgotten move is asked again once so many are waiting. */
const waitingToAskAgain: number = 4;
const movesBetweenEndings: number = 15;
const movesToPlayOut: number = 10;

function effortOf({progress, today}: Services): Effort {
	return effortOn(progress.getState(), today());
}

function note({progress, today}: Services, added: Partial<Effort>): void {
	progress.dispatch({type: 'trained', day: today(), added});
}

/** The same task, with each move counted against the day, and `done` at its end. */
function counted(sitting: Sitting, task: ExerciseTask, done: Partial<Effort> = {}): ExerciseTask {
	return {
		...task,
		about,
		onChange(trial, action): void {
			task.onChange?.(trial, action);
			note(sitting, {moves: Number(action !== 'answer'), ...(isOver(trial) ? done : {})});
		},
	};
}

function* giveLine(sitting: Sitting, line: Line, stage: string, done?: Partial<Effort>): Programme {
	const {random, progress} = sitting;
	const answers: Answer[] = [];
	const hasTime = (): boolean => daily.moves - effortOf(sitting).moves >= movesToPlayOut;
	const terms = {random, hasTime, onAnswer: (answer: Answer): void => void answers.push(answer)};
	const task = yield* waitFor({title}, request => startLine(sitting, line, terms, request));
	yield counted(sitting, {...task, note: stage}, done);
	for (const answer of answers.filter(({isRecalled}) => !isRecalled)) {
		const comparison = compareWithLookalike(progress.getState(), answer);
		if (comparison) yield comparison;
	}
}

function* giveEnding(sitting: Sitting): Programme {
	const row = chooseEnding(sitting.progress.getState(), sitting.random);
	if (!row) return note(sitting, {endings: 1});
	yield* giveLine(sitting, {moves: row.moves, from: row.moves.length}, 'An ending', {endings: 1});
}

/** A long game ties more together, and best of all one through the day's new moves. */
function* giveGame(sitting: Sitting): Programme {
	const progress = sitting.progress.getState();
	const fresh = new Set(
		progress.cards.filter(({first}) => first === sitting.today()).map(({id}) => id),
	);
	const favour = (row: CourseRow): number =>
		pathTo(row).reduce((weight, move) => weight * (fresh.has(cardIds.move(move)) ? 20 : 4), 1);
	const row = chooseEnding(progress, sitting.random, favour);
	if (!row) return note(sitting, {games: 1});
	yield* giveLine(sitting, {moves: row.moves, from: row.moves.length % 2}, 'A whole game', {
		games: 1,
	});
}

function* givePuzzle(sitting: Sitting, id: string | undefined): Programme {
	const task = yield* waitFor({title}, request =>
		id ? duePuzzleTask(sitting, id, request) : newMistakeTask(sitting, request),
	);
	if (task) yield counted(sitting, {...task, note: 'A puzzle'}, {puzzles: id ? 1 : 0});
}

function* giveNext(sitting: Sitting, agenda: Agenda): Programme {
	const {toAsk, toShow, toAskAgain, lesson, puzzles, endings, movesLeft} = agenda;
	const effort = effortOf(sitting);
	const owed = [...toAsk, ...toAskAgain];
	const ask = (first: CourseRow, stage: string): Programme =>
		giveLine(sitting, lineThrough(first, owed, Math.min(mostInLine.asked, movesLeft)), stage);
	const [[asked], [shown], [again], [puzzle]] = [toAsk, toShow, toAskAgain, puzzles];

	if (again && (toAskAgain.length >= waitingToAskAgain || !(asked || shown))) {
		yield* ask(again, 'Once more');
	} else if (asked) {
		const isEndingDue = endings > 0 && effort.moves >= (effort.endings + 1) * movesBetweenEndings;
		yield* isEndingDue ? giveEnding(sitting) : ask(asked, `${toAsk.length} to repeat`);
	} else if (shown) {
		yield* giveLine(
			sitting,
			lineThrough(shown, toShow, mostInLine.shown),
			`${toShow.length} new to come`,
		);
	} else if (lesson) {
		for (const task of teachLesson(sitting, lessonsById[lesson]))
			yield task.kind === 'exercise' ? counted(sitting, task) : task;
		note(sitting, {lessons: 1});
	} else if (puzzle) yield* givePuzzle(sitting, puzzle);
	else yield* endings > 0 ? giveEnding(sitting) : giveGame(sitting);
}

function endOfDay({progress, today}: Sitting): ReportTask {
	const level = levelToBeat(progress.getState());
	return {
		kind: 'report',
		title: 'Done for today',
		paragraphs: describeDay(progress.getState(), today()),
		options: [
			{label: 'Back to Learn', leadsTo: 'back'},
			level && {label: `Play ${capitalise(level)}`, keyword: 'play', leadsTo: ['play', {level}]},
			{label: 'Climb the ladder', keyword: 'ladder', leadsTo: ['ladder', {}]},
			{label: 'Train some more', keyword: 'more', leadsTo: ['training', {isExtra: true}]},
			{label: 'Change your course', keyword: 'course', leadsTo: ['course', {}]},
		],
	};
}

export function* giveTraining(services: Services, {isExtra}: Taught['training']): Programme {
	const {progress, seed} = services;
	// A sitting that runs past 04:00 stays one day's.
	const day = services.today();
	const random = createRandom(seed, dayNumber(day), progress.getState().cards.length);
	const sitting: Sitting = {...services, today: () => day, random};
	const agenda = (): Agenda => agendaFor(progress.getState(), day);
	if (isExtra) progress.dispatch({type: 'more-training', day});
	const hasBegun = hasWork(agenda());
	if (hasBegun && !isExtra) {
		const paragraphs = describeAgenda(agenda(), progress.getState());
		yield {kind: 'report', title, paragraphs, options: [{label: 'Start', leadsTo: 'next-task'}]};
	}

	// The day opens with a mistake from the player's own games, if there is a new one.
	if (hasBegun) yield* givePuzzle(sitting, undefined);
	for (let left = agenda(); hasWork(left); left = agenda()) yield* giveNext(sitting, left);
	yield endOfDay(sitting);
}
