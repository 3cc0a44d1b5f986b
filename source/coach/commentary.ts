import {opponentOf} from '../rules/players.js';
import {capitalise} from '../text/words.js';
import {leaderAfter} from './judge.js';
import type {Review, ReviewedPly} from './review.js';
import {decisiveIndex, type Played, wasLostFromStart} from './story.js';
import {type Phrases, phrasesFor, sentences, type Voice} from './voice.js';

function describeEffect(
	{mover, mistake, before, after, reason}: ReviewedPly,
	say: Phrases,
): string {
	if (mistake) return `, and threw away a sure ${before}`;
	if (reason?.kind === 'missed-win') return ', and missed a quick win';
	if (after === undefined) return '';
	if (after !== 'loss') return `, and can force a ${after}`;
	if (!before) return ', and can now be beaten';
	return reason
		? ', which loses more quickly'
		: `. ${capitalise(say.name(opponentOf(mover)))} could already force a win`;
}

export function describePly(index: number, ply: ReviewedPly, voice: Voice = {}): string {
	const say = phrasesFor(voice);
	const played = `${say.name(ply.mover)} played ${say.column(ply.column)}`;
	return `Move ${index + 1}: ${played}${describeEffect(ply, say)}.`;
}

/** How far back the result is proved. */
function describeUnproved({game}: Played, review: Review, say: Phrases): string {
	const {outcome: winner} = game;
	const lastUnproved = review.findLastIndex(ply => !ply || leaderAfter(ply) !== winner);
	const isKnown = winner !== 'open' && winner !== 'draw' && lastUnproved < review.length - 1;
	return sentences(
		isKnown && `${say.name(winner)} could force a win from move ${lastUnproved + 2} on`,
		'this board is too big to work out every move, so an earlier mistake may be hidden',
	);
}

/** Undefined if the story tells what decided the game, or may yet turn out to. */
export function describeNoDecisive(
	played: Played,
	review: Review,
	voice: Voice = {},
): string | undefined {
	if (decisiveIndex(played, review) !== null || wasLostFromStart(played, review)) return undefined;
	if (review.some(ply => ply && !(ply.before && ply.after)))
		return describeUnproved(played, review, phrasesFor(voice));
	return review.some(ply => ply?.mistake)
		? 'The loser made no mistake on the board.'
		: 'Neither player made a mistake.';
}
