import {
	describeAccuracy,
	describeBetter,
	describeNoDecisive,
	describePly,
} from '../../../coach/commentary.js';
import {decisiveIndex, type Plies, type Ply} from '../../../coach/judge.js';
import {forecastOf} from '../../../engine/scores.js';
import {outcomeOf} from '../../../match/ending.js';
import type {Snapshot} from '../../../match/match.js';
import {type Game, moverOf} from '../../../rules/game.js';
import {colourNames, colours, opponentOf} from '../../../rules/players.js';
import type {Mode} from './state.js';

/** One moment of a review. */
export type Moment = {
	readonly mode: Mode;
	/** Counted from 1; 0 is the empty board. */
	readonly move: number;
	readonly ply: Ply | undefined;
	/** The player's own try, judged. */
	readonly attempt: Ply | undefined;
	/** What is on the board. */
	readonly shown: Game;
};

export function describeVerdict(played: Snapshot, plies: Plies): string | undefined {
	const decisive = decisiveIndex({outcome: outcomeOf(played)}, plies);
	if (decisive === undefined) return undefined;
	return decisive === null ? describeNoDecisive(plies) : `Move ${decisive + 1} was decisive.`;
}

function describeAttempt({move, shown}: Moment, attempt: Ply): string {
	const column = `Column ${attempt.column + 1}`;
	if (!attempt.mistake) return `Yes! ${column} keeps the ${attempt.after}.`;
	const reply = shown.moves[move];
	if (reply === undefined) return `No. ${column} gives up the ${attempt.before}.`;
	const {moves} = forecastOf(attempt.scores[attempt.column] ?? 0, move - 1);
	const effect = attempt.after === 'loss' ? `wins in ${moves}` : 'draws';
	const punisher = colourNames[opponentOf(attempt.mover)];
	return `No. After ${attempt.column + 1}, ${punisher} plays ${reply + 1} and ${effect}.`;
}

function describeLine({move, shown}: Moment): string {
	const start = Math.max(0, move - 1);
	const line = shown.moves.slice(start).map(column => column + 1);
	if (shown.outcome === 'open') return `Best line from move ${start + 1}: ${line.join('')}`;
	const ending = shown.outcome === 'draw' ? 'a draw' : `${colourNames[shown.outcome]} wins`;
	return `Best line, ${ending}: ${line.join('')}`;
}

export function describeMoment(game: Game, moment: Moment): string {
	const {mode, move, ply, attempt} = moment;
	if (mode.name === 'line') return describeLine(moment);
	if (move === 0) return 'The start of the game.';
	const mover = colourNames[moverOf(game, move - 1)];
	const played = `Move ${move}: ${mover} played ${(game.moves[move - 1] ?? 0) + 1}`;
	if (!ply) return `${played}.`;
	if (attempt) return describeAttempt(moment, attempt);
	if (mode.name === 'trying')
		return `Move ${move}: find a move that keeps ${mover}'s ${ply.before}.`;
	if (mode.name !== 'values') return describePly(move - 1, ply);
	return ply.mistake ? `Move ${move}: ${describeBetter(ply)}` : `${played}.`;
}

export function aboutReview(played: Snapshot, plies: Plies): string[] {
	const meaning =
		"A mistake worsens the mover's result under perfect play; a slower win is none. " +
		'The chart shows who was winning after each move, with ? under each mistake.';
	const figures = colours.map(colour => `${describeAccuracy(plies, colour)}.`);
	const summary = [...figures, describeVerdict(played, plies)].join(' ');
	return plies.every(Boolean) ? [meaning, summary] : [meaning];
}
