// Starts lessons or puzzles: on the screen at a full terminal, and line by line anywhere else.
import type {Storage} from '../../storage/storage.js';
import type {Wish} from '../../study/practice/find-assignment.js';
import {createProgressStore} from '../../study/progress/progress-store.js';
import {dayOf} from '../../study/progress/streak.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {canDrawFullScreen, computerOf, isInteractive} from '../process/environment.js';
import {exitCodes, print} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';

type Subject = 'lessons' | Wish;

async function onScreen(
	subject: Subject,
	storage: Storage,
	options: Presentation,
): Promise<number> {
	const {runAside} = await import('../process/full-screen.js');
	const progress = await storage.openProgress();
	const opening =
		subject === 'lessons'
			? (await import('../../ui/screens/learn/screens.js')).onLessons(progress)
			: (await import('../../ui/screens/puzzle/opening.js')).onPuzzle(progress, subject);
	return runAside({keyboard: process.stdin, storage, opening}, options);
}

async function lineByLine(
	subject: Subject,
	storage: Storage,
	options: Presentation,
	isSpoken: boolean,
): Promise<number> {
	const {studyPlain} = await import('../../plain/study/study-plain.js');
	reportNotices(storage, {isLive: true});
	const saved = await storage.openProgress();
	const student = {
		...computerOf(options),
		// What a pipe plays is nobody's result.
		progress: isInteractive() ? saved : createProgressStore(saved.getState()),
		today: () => dayOf(new Date()),
		history: storage,
	};
	const streams = {input: process.stdin, print, isInteractive: isInteractive()};
	await studyPlain(student, subject, streams, isSpoken).finally(storage.flush);
	return exitCodes.done;
}

export function study(subject: Subject, options: Presentation): Promise<number> {
	const storage = openStorage();
	const isSpoken = wantsSpoken(options, isInteractive(), storage);
	return !isSpoken && isInteractive() && canDrawFullScreen(options)
		? onScreen(subject, storage, options)
		: lineByLine(subject, storage, options, isSpoken);
}
