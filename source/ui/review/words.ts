import {describeBetter, describeNoDecisive, describePly} from '../../coach/commentary.js';
import {decisiveIndex, type Plies, type Ply} from '../../coach/judge.js';
import {forecastOf} from '../../engine/scores.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import type {Help} from '../help-screen.js';
import {type KeyHint, offer} from '../kit/status-bar.js';
import type {Theme} from '../kit/theme/theme.js';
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

export function describeVerdict(game: Game, plies: Plies): string | undefined {
	const decisive = decisiveIndex(game, plies);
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

export function keysFor(
	{glyphs}: Theme,
	{mode, ply, attempt}: Moment,
	hasMistakes: boolean,
): KeyHint[] {
	const isTrying = mode.name === 'trying';
	return offer([
		[glyphs.across, isTrying ? 'move' : 'step'],
		ply?.mistake && ['enter', isTrying ? 'drop' : attempt ? 'again' : 'try'],
		hasMistakes && !isTrying && ['n', 'mistake'],
		ply && ['t', isTrying || attempt ? 'answer' : 'values'],
		['b', 'best'],
		['c', 'play on'],
		['?', 'help'],
		['esc', 'back'],
	]);
}

export function reviewHelp({glyphs}: Theme, summary: readonly string[]): Help {
	return {
		keys: [
			[`${glyphs.across} h l`, 'step through the moves'],
			['home end', 'go to the start or the end'],
			['n', 'go to the next mistake'],
			['enter', 'at a mistake, try to find a better move'],
			['t', "show every column's value before this move"],
			['b', 'play out the best line from before this move'],
			['c', 'play on from this board, against the computer'],
			['esc', 'go back'],
			['q', 'quit'],
		],
		paragraphs: [
			"A mistake worsens the mover's result under perfect play; a slower win is none. " +
				'The chart shows who was winning after each move, with ? under each mistake.',
			summary.join(' '),
		],
	};
}
