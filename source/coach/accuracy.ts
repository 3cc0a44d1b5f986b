import type {Colour} from '../rules/players.js';
import {capitalise, count} from '../text/words.js';
import type {Review} from './review.js';
import {phrasesFor, type Voice} from './voice.js';

/** How one side played, in a sentence. */
export function describeAccuracy(plies: Review, colour: Colour, voice: Voice = {}): string {
	const name = capitalise(phrasesFor(voice).name(colour));
	const own = plies.flatMap(ply => (ply?.mover === colour ? [ply] : []));
	const {length: mistakes} = own.filter(({mistake}) => mistake);
	if (own.some(({before, after}) => !before || !after)) {
		if (mistakes > 0) return `${name} made at least ${count(mistakes, 'mistake')}.`;
		const {length: slips} = own.filter(({reason}) => reason);
		return slips > 0
			? `${name} made ${count(slips, 'slip')}, and perhaps other bad moves.`
			: `${name} made no mistake that could be proved.`;
	}

	if (mistakes > 0) return `${name} made ${count(mistakes, 'mistake')}.`;
	const hadChance = own.some(({before}) => before !== 'loss');
	return hadChance ? `${name} made no mistake.` : `${name} never got a chance to win.`;
}
