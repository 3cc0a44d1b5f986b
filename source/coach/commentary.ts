import {verdictOf} from '../engine/scores.js';
import {type Colour, colourNames} from '../rules/players.js';
import {alternatives, count} from '../text/words.js';
import type {Plies, Ply} from './judge.js';

const noDecisiveMove: string = 'No move decided this game: the loser was never able to save it.';
const noMistakes: string = 'Neither player made a mistake.';

/** "turned a draw into a loss", "kept the win". */
export function describeEffect({mistake, before, after}: Ply): string {
	if (mistake) return `turned a ${before} into a ${after}`;
	return after === 'loss' ? 'was already losing' : `kept the ${after}`;
}

export function describePly(index: number, ply: Ply): string {
	const played = `${colourNames[ply.mover]} played ${ply.column + 1}`;
	return `Move ${index + 1}: ${played} and ${describeEffect(ply)}.`;
}

/** "Column 3 or 4 keeps the draw." */
export function describeBetter({scores, before}: Ply): string {
	const keepers = scores.flatMap((score, column) =>
		score !== null && verdictOf(score) === before ? [column + 1] : [],
	);
	return `Column ${alternatives(keepers)} keeps the ${before}.`;
}

export function describeNoDecisive(plies: Plies): string {
	return plies.some(ply => ply?.mistake) ? noDecisiveMove : noMistakes;
}

export function accuracyOf(plies: Plies, colour: Colour): {kept: number; played: number} {
	const own = plies.filter(ply => ply?.mover === colour);
	return {kept: own.filter(ply => !ply?.mistake).length, played: own.length};
}

export function describeAccuracy(plies: Plies, colour: Colour): string {
	const {kept, played} = accuracyOf(plies, colour);
	return `${colourNames[colour]}: ${kept} of ${count(played, 'move')} kept the result`;
}
