import type {Review, ReviewedPly} from './review.js';
import {decisiveIndex, type Played} from './story.js';
import {phrasesFor, type Voice} from './voice.js';

function describeEffect({mistake, before, after, reason}: ReviewedPly): string {
	if (mistake) return ` and turned a ${before} into a ${after}`;
	if (after === undefined) return reason ? ' and missed a win' : '. Its result is not proved';
	if (after === 'loss' && !before) return ', which loses';
	if (after === 'loss') return reason ? ', which lost sooner' : ' in a lost position';
	if (reason && after === 'win') return ', which still wins, but later';
	return ` and kept the ${after}`;
}

export function describePly(index: number, ply: ReviewedPly, voice: Voice = {}): string {
	const played = `${phrasesFor(voice).name(ply.mover)} played ${ply.column + 1}`;
	return `Move ${index + 1}: ${played}${describeEffect(ply)}.`;
}

/** Undefined if the game has a decisive move, or may yet turn out to. */
export function describeNoDecisive(played: Played, review: Review): string | undefined {
	if (decisiveIndex(played, review) !== null) return undefined;
	if (review.some(ply => ply && !(ply.before && ply.after)))
		return 'The computer could not work out every move, and found no proved turning point.';
	return review.some(ply => ply?.mistake)
		? 'No move decided this game: the loser made no mistake.'
		: 'Neither player made a mistake.';
}
