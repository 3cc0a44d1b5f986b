// Starts any kind of learning: on the screen at a full terminal, and line by line anywhere else.
import type {Storage} from '../../storage/storage.js';
import {createProgressStore, type ProgressStore} from '../../study/progress/progress-store.js';
import {dayOf} from '../../study/progress/streak.js';
import type {Subject} from '../../study/subject.js';
import type {Opening} from '../../ui/show-match.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {canDrawFullScreen, computerOf, isInteractive} from '../process/environment.js';
import {exitCodes, print} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';

async function openingFor(subject: Subject, progress: ProgressStore): Promise<Opening> {
	switch (subject.kind) {
		case 'lessons':
			return (await import('../../ui/screens/learn/screens.js')).onLessons(progress);
		case 'training':
			return (await import('../../ui/screens/training/opening.js')).onTraining(progress);
		case 'puzzles':
			return (await import('../../ui/screens/puzzle/opening.js')).onPuzzle(progress, subject.wish);
		case 'openings':
			return (await import('../../ui/screens/openings/opening.js')).onOpenings(
				progress,
				subject.start,
			);
	}
}

async function onScreen(
	subject: Subject,
	storage: Storage,
	options: Presentation,
): Promise<number> {
	const {runAside} = await import('../process/full-screen.js');
	const opening = await openingFor(subject, await storage.openProgress());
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
