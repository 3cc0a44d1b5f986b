// Today's training: one queue of what is due, whatever its kind.

import type {Request} from '../../engine/engine.js';
import {createRandom} from '../../engine/levels/random.js';
import {count} from '../../text/words.js';
import {lessonsById} from '../lessons/lessons.js';
import {startLesson} from '../lessons/start-lesson.js';
import type {Student} from '../practice/student.js';
import type {ExerciseTask, Programme, Report, Task} from '../programme.js';
import {dayNumber} from '../progress/streak.js';
import {agendaFor, hasWork, secondsToAskAgain} from './agenda.js';
import {planLessons} from './endings.js';
import {type Activity, gainOfLine, type Queue, startLine} from './line.js';
import {newMistakeTask, puzzleTask} from './puzzle-tasks.js';
import {recordRecall} from './schedule.js';
import {describeAgenda, describeTraining} from './training-words.js';

export type Training = Programme & {
	/** Undefined if there is nothing left to do today. */
	readonly introduction: Report | undefined;
};

/** Time is counted by these guesses, and not by the clock, so that a pause costs nobody their training. */
const secondsFor: Readonly<Record<Activity, number>> = {
	known: 3,
	asked: 6,
	shown: 15,
	lesson: 20,
	planFound: 12,
	playedOut: 3,
	missed: 12,
	answerShown: 8,
	puzzle: 40,
};

/** The player finds one plan in so many, and is told the others. */
const plansPerSearch: number = 3;
const linesBetweenPuzzles: number = 3;

export function startTraining(student: Student, isExtra: boolean = false): Training {
	const {progress} = student;
	const agenda = agendaFor(progress.getState(), student.today(), isExtra);
	const known = new Set(progress.getState().cards.map(({id}) => id));
	const [toAsk, toShow] = [new Set(agenda.toAsk), new Set(agenda.toShow)];
	const puzzles = [...agenda.puzzles];
	/** For each move that was due, whether it was remembered at the first asking. */
	const recalled = new Map<string, boolean>();
	let secondsLeft: number = agenda.seconds;
	let unsavedSeconds: number = 0;
	let lines: number = 0;
	let plans: number = 0;
	let linesSincePuzzle: number = 0;
	let lesson: Programme | undefined;
	let hasLookedForMistake: boolean = !hasWork(agenda);

	function saveTime(): void {
		if (unsavedSeconds > 0)
			progress.dispatch({type: 'trained', day: student.today(), seconds: unsavedSeconds});
		unsavedSeconds = 0;
	}

	const queue: Queue = {
		random: createRandom(student.seed, dayNumber(student.today()), known.size),
		asksForPlan: () => plans++ % plansPerSearch === 0,
		standingOf(id) {
			if (toShow.has(id) && secondsLeft > secondsToAskAgain) return 'to-show';
			return toAsk.has(id) ? 'to-ask' : known.has(id) ? 'known' : 'unknown';
		},
		record(id, recall): void {
			if (agenda.toAsk.includes(id) && !recalled.has(id)) recalled.set(id, recall !== 'forgot');
			toShow.delete(id);
			// Anything else is asked again in a later line.
			if (recall === 'knew') toAsk.delete(id);
			else toAsk.add(id);
			known.add(id);
			recordRecall(student, id, recall);
		},
		spend(on): void {
			secondsLeft -= secondsFor[on];
			unsavedSeconds += secondsFor[on];
		},
	};

	function nextLine(request: Request): Promise<Omit<ExerciseTask, 'note'>> | undefined {
		const [red, yellow] = [gainOfLine('red', queue), gainOfLine('yellow', queue)];
		if (Math.max(red, yellow) <= 0) return undefined;
		linesSincePuzzle++;
		// Yellow's lines are short, and would always come last if the fullest went first.
		const isYellows = red <= 0 || (yellow > 0 && ++lines % 3 === 2);
		return startLine(student, isYellows ? 'yellow' : 'red', queue, request);
	}

	async function nextPuzzle(request: Request): Promise<Omit<ExerciseTask, 'note'> | undefined> {
		let task: Omit<ExerciseTask, 'note'> | undefined;
		while (!task && puzzles.length > 0)
			task = await puzzleTask(student, puzzles.shift() ?? '', request);
		if (!task && !hasLookedForMistake) {
			task = await newMistakeTask(student, request);
			hasLookedForMistake = true;
		}

		linesSincePuzzle = 0;
		if (task) queue.spend('puzzle');
		return task;
	}

	/** After the first line, a sitting brings in the next lesson that plans need. */
	async function nextOfLesson(request: Request): Promise<Task | undefined> {
		const id = planLessons.find(each => !progress.getState().lessons.includes(each));
		if (id && linesSincePuzzle > 0) lesson ??= startLesson(student, lessonsById[id]);
		const task = await lesson?.next(request);
		if (task) queue.spend('lesson');
		return task;
	}

	async function next(request: Request): Promise<Task | undefined> {
		saveTime();
		const taught = await nextOfLesson(request);
		if (taught) return taught;
		if (secondsLeft <= 0) return undefined;
		const minutes = count(Math.ceil(secondsLeft / 60), 'minute');
		const puzzle = linesSincePuzzle >= linesBetweenPuzzles ? await nextPuzzle(request) : undefined;
		const task = puzzle ?? (await nextLine(request)) ?? (await nextPuzzle(request));
		return (
			task && {
				...task,
				note: `Up to ${minutes} left`,
				onChange(trial): void {
					task.onChange(trial);
					if (trial.status === 'solved' || trial.status === 'shown') saveTime();
				},
			}
		);
	}

	return {
		introduction: hasWork(agenda) ? describeAgenda(agenda, progress.getState()) : undefined,
		next,
		summary: () => describeTraining(progress.getState(), student.today(), [...recalled.values()]),
	};
}
