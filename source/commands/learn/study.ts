// Starts any kind of learning: on the screen at a full terminal, and line by line anywhere else.
import type {Storage} from '../../storage/storage.js';
import {createProgressStore} from '../../study/progress/progress-store.js';
import type {Subject} from '../../study/subject.js';
import type {Presentation} from '../command-line/shared-flags.js';
import {canDrawFullScreen, isInteractive, servicesOf} from '../process/environment.js';
import {exitCodes, print} from '../process/output.js';
import {wantsSpoken} from '../process/spoken.js';
import {openStorage, reportNotices} from '../process/storage.js';

async function lineByLine(
	subject: Subject,
	storage: Storage,
	options: Presentation,
	isSpoken: boolean,
): Promise<number> {
	const {studyPlain} = await import('../../plain/study/study-plain.js');
	reportNotices(storage, {isLive: true});
	// Whatever is answered at a keyboard is saved, wherever the output goes. What a pipe plays is nobody's result.
	const isTyped = Boolean(process.stdin.isTTY);
	const progress = isTyped ? storage.progress : createProgressStore(storage.progress.getState());
	const services = {...servicesOf(options, storage), progress};
	const streams = {input: process.stdin, print, isInteractive: isTyped};
	const level = await studyPlain(services, subject, streams, isSpoken).finally(storage.flush);
	if (!level) return exitCodes.done;
	const {play} = await import('../play/play.js');
	const seats = {red: 'human', yellow: level} as const;
	return play({...options, seats, moves: undefined, isNew: true, resumesSameTerms: false});
}

export async function study(subject: Subject, options: Presentation): Promise<number> {
	const storage = openStorage();
	const isSpoken = wantsSpoken(options, isInteractive(), storage);
	if (isSpoken || !isInteractive() || !canDrawFullScreen(options))
		return lineByLine(subject, storage, options, isSpoken);
	const {runAside} = await import('../process/full-screen.js');
	return runAside({keyboard: process.stdin, storage, first: subject}, options);
}
