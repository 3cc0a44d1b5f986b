import type {Colour} from '../rules/players.js';
import {capitalise, count} from '../text/words.js';
import type {Plies, Ply} from './judge.js';
import {phrasesFor, type Voice} from './voice.js';

/** A move in a lost position had nothing to keep, and an unproved one cannot be judged. */
function isJudged({before, after}: Ply): boolean {
	return before !== undefined && before !== 'loss' && after !== undefined;
}

function accuracyOf(plies: Plies, colour: Colour): {kept: number; played: number} {
	const own = plies.filter(ply => ply?.mover === colour && isJudged(ply));
	return {kept: own.filter(ply => !ply?.mistake).length, played: own.length};
}

export function describeAccuracy(plies: Plies, colour: Colour, voice: Voice = {}): string {
	const {kept, played} = accuracyOf(plies, colour);
	const name = capitalise(phrasesFor(voice).name(colour));
	const isUnproved = plies.some(ply => ply?.mover === colour && !(ply.before && ply.after));
	if (isUnproved) return `${name} made ${count(played - kept, 'proved mistake')}.`;
	if (played === 0) return `${name} never had a win or draw to keep.`;
	return `${name} had a win or draw to keep on ${count(played, 'move')}, and kept it on ${kept}.`;
}
