// The ladder's rungs, and how far up a player is.
import {type Colour, colours} from '../../rules/players.js';
import type {Progress} from '../progress/progress.js';

/** Each is named for the empty cells of Red's positions. Yellow's have one fewer. */
export const wonRungs = [6, 10, 14, 18, 22, 26, 30, 34, 38] as const;
export type WonRung = (typeof wonRungs)[number];
export type Rung = WonRung | 'exam';
export const rungs: readonly Rung[] = [...wonRungs, 'exam'];

export const winsToPass: number = 5;

export function climbId(rung: WonRung, colour: Colour): string {
	return `${rung}-${colour}`;
}

/** A rung is climbed with one unaided win for each colour. */
export function coloursLeft({climbed}: Progress, rung: WonRung): Colour[] {
	return colours.filter(colour => !climbed.includes(climbId(rung, colour)));
}

export function isClimbed(progress: Progress, rung: Rung): boolean {
	return rung === 'exam'
		? progress.climbed.includes(rung)
		: coloursLeft(progress, rung).length === 0;
}

export function nextRung(progress: Progress): Rung | undefined {
	return rungs.find(rung => !isClimbed(progress, rung));
}

export function winsInARow({exams}: Progress): number {
	return exams.length - 1 - exams.lastIndexOf(false);
}

export function nameOfRung(rung: Rung): string {
	return rung === 'exam' ? 'The exam' : `${rung} empty holes`;
}

/** Empty if nothing has been won on it. */
export function describeRung(progress: Progress, rung: Rung): string {
	if (isClimbed(progress, rung)) return rung === 'exam' ? 'passed' : 'done';
	if (rung !== 'exam') return coloursLeft(progress, rung).length === 1 ? 'half done' : '';
	return winsInARow(progress) > 0 ? `${winsInARow(progress)} of ${winsToPass}` : '';
}

export function describeLadder(progress: Progress): string {
	const done = wonRungs.filter(rung => isClimbed(progress, rung)).length;
	return `${done} of ${wonRungs.length} rungs done${isClimbed(progress, 'exam') ? ', exam passed' : ''}`;
}
