import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import {createRandom} from '../../engine/levels/random.js';
import {endingOf} from '../../match/ending.js';
import {humansOf, type Snapshot} from '../../match/match.js';
import {columnCount} from '../../rules/board.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import {type Challenge, mistakeChallenge} from './challenge.js';
import {movesBack, ownGames} from './own-games.js';
import type {Student} from './student.js';

/** Few enough that progress can remember every mistake in them. */
const mostGames: number = 200;

const howToGetSome: string = 'Finish a game, and its mistakes will be here to put right.';

function fingerprintOf(numbers: readonly number[]): string {
	return (createRandom(...numbers)() * 2 ** 32).toString(36);
}

async function lastMistakeIn(
	{engine, progress}: Student,
	played: Snapshot,
	request: Request,
): Promise<Challenge | undefined> {
	const humans = humansOf(played.seats);
	const isOwn = humans.length === 1 && !played.aids.includes('position');
	for (const {board, column} of movesBack(played, humans)) {
		const fingerprint = fingerprintOf(board.moves);
		if (progress.getState().practised.includes(fingerprint)) continue;
		const {reason} = await reviewMove(engine, board, column, request);
		if (!reason || reason.kind === 'deep') continue;
		return mistakeChallenge(reason, {kind: 'mine', fingerprint, setUp: played.setUp}, isOwn);
	}

	return undefined;
}

/** The latest mistake or slip that has a proved reason, and has not been practised. */
export async function findOwnMistake(
	student: Student,
	request: Request,
): Promise<Result<Challenge, string>> {
	const {progress} = student;
	const hasPractised = progress.getState().practised.length > 0;
	let seen: number = 0;
	for await (const played of ownGames(student, request)) {
		if (++seen > mostGames) break;
		// To be told of a mistake in the game that is still in play would be a hint.
		if (seen === 1 && !endingOf(played)) continue;

		// It starts with a number that is no column, so as not to be taken for a board's.
		const sides = humansOf(played.seats).map(colour => Number(colour === played.game.first));
		const fingerprint = fingerprintOf([
			columnCount,
			played.setUp ?? 0,
			...sides,
			...played.game.moves,
		]);
		if (progress.getState().practised.includes(fingerprint)) continue;
		const challenge = await lastMistakeIn(student, played, request);
		if (challenge) return accept(challenge);
		progress.dispatch({type: 'practised', fingerprint});
	}

	const more = hasPractised ? 'more ' : '';
	return refuse(`There are no ${more}mistakes of yours to practise. ${howToGetSome}`);
}
