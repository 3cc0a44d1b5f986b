import {reviewMove} from '../../coach/review.js';
import type {Request} from '../../engine/engine.js';
import {createRandom} from '../../engine/levels/random.js';
import {endingOf} from '../../match/ending.js';
import type {PastGame} from '../../match/history.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Services} from '../services.js';
import {cardIds} from '../training/card-ids.js';
import {givenMovesOf, movesBack, nameOfPlayer, ownColoursOf, ownGames} from './own-games.js';
import type {OwnMistake} from './puzzle-task.js';

const howToGetSome: string = 'Finish a game, and its mistakes will be here to put right.';

function fingerprintOf(numbers: readonly number[]): string {
	return (createRandom(...numbers)() * 2 ** 32).toString(36);
}

async function lastMistakeIn(
	{engine, progress}: Services,
	played: PastGame,
	request: Request,
): Promise<OwnMistake | undefined> {
	for (const {board, column} of movesBack(played, ownColoursOf(played))) {
		const fingerprint = fingerprintOf(board.moves);
		if (progress.getState().practised.includes(fingerprint)) continue;
		const {reason, mover} = await reviewMove(engine, board, column, request);
		if (!reason || reason.kind === 'deep') continue;
		const player = nameOfPlayer(played, mover);
		const cardId = player ? undefined : cardIds.mistake({board, column});
		return {reason, fingerprint, cardId, player, setUp: played.setUp};
	}

	return undefined;
}

/** The latest mistake or slip that has a proved reason, and has not been practised. */
export async function findOwnMistake(
	services: Services,
	request: Request,
	isWanted: (played: PastGame) => boolean = () => true,
): Promise<Result<OwnMistake, string>> {
	const {progress} = services;
	const hasPractised = progress.getState().practised.length > 0;
	let seen: number = 0;
	for await (const played of ownGames(services, request)) {
		// To be told of a mistake in the game that is still in play would be a hint.
		if ((++seen === 1 && !endingOf(played)) || !isWanted(played)) continue;

		// It starts with a number that is no column, so as not to be taken for a board's.
		const sides = ownColoursOf(played).map(colour => Number(colour === played.game.first));
		const fingerprint = fingerprintOf([
			played.game.rules.columns,
			givenMovesOf(played),
			...sides,
			...played.game.moves,
		]);
		if (progress.getState().practised.includes(fingerprint)) continue;
		const mistake = await lastMistakeIn(services, played, request);
		// An older game that is unfinished may yet be taken up again.
		if (mistake && !endingOf(played)) services.archive.countHint(played);
		if (mistake) return accept(mistake);
		progress.dispatch({type: 'practised', fingerprint});
	}

	const more = hasPractised ? 'more ' : '';
	return refuse(`There are no ${more}mistakes of yours to practise. ${howToGetSome}`);
}
