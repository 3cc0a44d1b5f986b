import type {Colour} from '../rules/players.js';
import {capitalise, count} from '../text/words.js';
import type {Plies} from './judge.js';
import {phrasesFor, type Voice} from './voice.js';

/** How one side played, in a sentence. */
export function describeAccuracy(plies: Plies, colour: Colour, voice: Voice = {}): string {
	const name = capitalise(phrasesFor(voice).name(colour));
	const own = plies.flatMap(ply => (ply?.mover === colour ? [ply] : []));
	const {length: mistakes} = own.filter(({mistake}) => mistake);
	if (own.some(({before, after}) => !before || !after)) {
		return mistakes > 0
			? `${name} made at least ${count(mistakes, 'mistake')}.`
			: `${name} made no mistake that could be proved.`;
	}

	if (mistakes > 0) return `${name} made ${count(mistakes, 'mistake')}.`;
	if (own.some(({before}) => before === 'win')) return `${name} never let the win slip.`;
	const hadDraw = own.some(({before}) => before === 'draw');
	return hadDraw ? `${name} made no mistake.` : `${name} never got a chance to win.`;
}
