// Today's training: one queue of what is due, whatever its kind.

import type {Request} from '../../engine/engine.js';
import {createRandom} from '../../engine/levels/random.js';
import {count} from '../../text/words.js';
import {teachLesson} from '../lessons/give-lessons.js';
import {lessonsById} from '../lessons/lessons.js';
import {type ExerciseTask, type Programme, waitFor} from '../programme.js';
import {dayNumber} from '../progress/streak.js';
import type {Services} from '../services.js';
import type {Taught} from '../subject.js';
import {isOver} from '../trial.js';
import {agendaFor, hasWork, secondsToAskAgain} from './agenda.js';
import {planLessons} from './endings.js';
import {type Activity, gainOfLine, type Queue, startLine} from './line.js';
import {duePuzzleTask, newMistakeTask} from './puzzle-tasks.js';
import {recordRecall} from './schedule.js';
import {describeAgenda, describeTraining} from './training-words.js';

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

const about: string =
	'Play the moves that you have learnt, from the empty board. If you forget one, you will be asked ' +
	'it again sooner. Every answer is saved at once, so you may stop at any time.';

export function* giveTraining(
	services: Services,
	{isExtra = false}: Taught['training'],
): Programme {
	const {progress} = services;
	const agenda = agendaFor(progress.getState(), services.today(), isExtra);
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
	let hasLookedForMistake: boolean = !hasWork(agenda);

	function saveTime(): void {
		if (unsavedSeconds > 0)
			progress.dispatch({type: 'trained', day: services.today(), seconds: unsavedSeconds});
		unsavedSeconds = 0;
	}

	const queue: Queue = {
		random: createRandom(services.seed, dayNumber(services.today()), known.size),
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
			recordRecall(services, id, recall);
		},
		spend(on): void {
			secondsLeft -= secondsFor[on];
			unsavedSeconds += secondsFor[on];
		},
	};

	function nextLine(request: Request): Promise<ExerciseTask> | undefined {
		const [red, yellow] = [gainOfLine('red', queue), gainOfLine('yellow', queue)];
		if (Math.max(red, yellow) <= 0) return undefined;
		linesSincePuzzle++;
		// Yellow's lines are short, and would always come last if the fullest went first.
		const isYellows = red <= 0 || (yellow > 0 && ++lines % 3 === 2);
		return startLine(services, isYellows ? 'yellow' : 'red', queue, request);
	}

	async function nextPuzzle(request: Request): Promise<ExerciseTask | undefined> {
		let task: ExerciseTask | undefined;
		while (!task && puzzles.length > 0)
			task = await duePuzzleTask(services, puzzles.shift() ?? '', request);
		if (!task && !hasLookedForMistake) {
			task = await newMistakeTask(services, request);
			hasLookedForMistake = true;
		}

		linesSincePuzzle = 0;
		if (task) queue.spend('puzzle');
		return task;
	}

	async function nextTask(request: Request): Promise<ExerciseTask | undefined> {
		const puzzle = linesSincePuzzle >= linesBetweenPuzzles ? await nextPuzzle(request) : undefined;
		return puzzle ?? (await nextLine(request)) ?? nextPuzzle(request);
	}

	if (hasWork(agenda) && !isExtra) {
		const options = [{label: 'Start', leadsTo: 'next-task'}] as const;
		yield {kind: 'report', ...describeAgenda(agenda, progress.getState()), options};
	}

	let lesson = planLessons.find(each => !progress.getState().lessons.includes(each));
	while (hasWork(agenda) && secondsLeft > 0) {
		const note = `Up to ${count(Math.ceil(secondsLeft / 60), 'minute')} left`;
		const task = yield* waitFor({title: 'Training'}, nextTask);
		if (!task) break;
		yield {
			...{...task, note, about},
			onChange(trial): void {
				task.onChange?.(trial);
				if (isOver(trial)) saveTime();
			},
		};
		// After the first line, a sitting brings in the next lesson that plans need.
		for (const step of lesson ? teachLesson(services, lessonsById[lesson]) : []) {
			queue.spend('lesson');
			yield step;
		}

		lesson = undefined;
		saveTime();
	}

	const hasMore = hasWork(agendaFor(progress.getState(), services.today(), true));
	yield {
		kind: 'report',
		...describeTraining(progress.getState(), services.today(), [...recalled.values()]),
		options: [
			{label: 'Back to Learn', leadsTo: 'back'},
			{label: 'Climb the ladder', keyword: 'ladder', leadsTo: ['ladder', {}]},
			hasMore && {
				label: 'Train some more',
				keyword: 'more',
				leadsTo: ['training', {isExtra: true}],
			},
		],
	};
}
