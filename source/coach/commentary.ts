import {colourNames} from '../rules/players.js';
import type {Ply} from './judge.js';

function describeEffect({mistake, before, after}: Ply): string {
	if (mistake) return `turned a ${before} into a ${after}`;
	return after === 'loss' ? 'was already losing' : `kept the ${after}`;
}

export function describePly(index: number, ply: Ply): string {
	const played = `${colourNames[ply.mover]} played ${ply.column + 1}`;
	return `Move ${index + 1}: ${played} and ${describeEffect(ply)}.`;
}
