import type {ReadStream} from 'node:tty';
import type {Played} from '../../coach/story.js';
import type {Storage} from '../../storage/storage.js';
import type {Presentation} from '../command-line/shared-flags.js';

type Subject = {
	readonly keyboard: ReadStream;
	readonly storage: Storage;
	readonly played: Played;
	readonly isAnalysis: boolean;
};

/** One screen serves both `review` and `analyse`. Returns the exit code. */
export async function openScreen(
	{keyboard, storage, played, isAnalysis}: Subject,
	presentation: Presentation,
): Promise<number> {
	const {runAside} = await import('../process/full-screen.js');
	const {onReviewOf} = await import('../../ui/screens/review/opening.js');
	return runAside({keyboard, storage, opening: onReviewOf(played, isAnalysis)}, presentation);
}
