// A board for someone who cannot see it. Columns and rows count from 1.

import {describeLine} from '../../coach/best-line.js';
import {phrasesFor, type Voice} from '../../coach/voice.js';
import type {Position} from '../../match/match.js';
import {type Names, nameOf} from '../../match/names.js';
import {nameIfOther} from '../../notation/rules-name.js';
import {cellAt, columnsOf, rowsOf} from '../../rules/board.js';
import {type Game, lastDisc, moverOf, rewind} from '../../rules/game.js';
import {type Line, linesOf} from '../../rules/lines.js';
import {type Colour, colourNames} from '../../rules/players.js';
import {lineWord, type Rules} from '../../rules/rules.js';
import {capitalise} from '../../text/words.js';

const say = phrasesFor({});
const movesInABreath: number = 6;

function discsIn({rules, cells}: Game, column: number): string[] {
	return rowsOf(rules).flatMap(row => {
		const colour = cells[cellAt(column, row)];
		return colour ? [colourNames[colour]] : [];
	});
}

export function describeColumn(game: Game, column: number): string {
	const discs = discsIn(game, column);
	if (discs.length === 0) return `Column ${column + 1} is empty.`;
	const full = discs.length === game.rules.rows ? ' It is full.' : '';
	return `Column ${column + 1}, from the bottom: ${discs.join(', ')}.${full}`;
}

export function describeRow({rules, cells}: Game, row: number): string {
	const places = columnsOf(rules).map(column => cells[cellAt(column, row)]);
	if (!places.some(Boolean)) return `Row ${row + 1} is empty.`;
	const named = places.map(colour => (colour ? colourNames[colour] : 'empty'));
	return `Row ${row + 1}, from the left: ${named.join(', ')}.`;
}

/** Nothing, for the board that everyone knows. */
export function describeRules(rules: Rules): string[] {
	const size = `The board has ${rules.columns} columns and ${rules.rows} rows.`;
	return nameIfOther(rules) ? [`${size} ${capitalise(lineWord(rules))} in a row wins.`] : [];
}

export function describeBoard(game: Game): string {
	const columns = columnsOf(game.rules);
	const empty = columns.filter(column => discsIn(game, column).length === 0);
	if (empty.length === columns.length) return 'The board is empty.';
	const used = columns.filter(column => !empty.includes(column));
	const rest = `${capitalise(say.allOf(empty))} ${empty.length > 1 ? 'are' : 'is'} empty.`;
	return [
		...used.map(column => describeColumn(game, column)),
		...(empty.length > 0 ? [rest] : []),
	].join(' ');
}

export function describeMoves({game, setUp = 0}: Position): string {
	const starts = [...game.moves.keys()].slice(setUp).filter((_, nth) => nth % movesInABreath === 0);
	const breaths = starts.map(start => {
		const line = describeLine(rewind(game, start), game.moves.slice(start, start + movesInABreath));
		return `From move ${start + 1}: ${line}.`;
	});
	return breaths.join(' ') || 'No move has been played.';
}

/** The game's last move. */
export function describeDrop(game: Game, names?: Names): string {
	const {column = 0, row = 0} = lastDisc(game) ?? {};
	return `${nameOf(moverOf(game, game.moves.length - 1), names)} drops in ${say.cell(cellAt(column, row))}.`;
}

export function sayWinner(winner: Colour, {you, names}: Voice, isAgain: boolean = false): string {
	const also = isAgain ? 'also ' : '';
	return winner === you ? `You ${also}win` : `${nameOf(winner, names)} ${also}wins`;
}

/** A line that is longer than it need be is one run, and one disc may finish several. */
export function describeResultOnBoard(
	{rules, outcome, winningCells}: Game,
	voice: Voice = {},
): string {
	if (outcome === 'open' || outcome === 'draw') return 'The board is full, so it is a draw.';
	const made = linesOf(rules).filter(line => line.every(cell => winningCells.includes(cell)));
	const strideOf = ([first = 0, second = 0]: Line): number => second - first;
	const runs = [...new Set(made.map(strideOf))].map(stride => {
		const cells = made.filter(line => strideOf(line) === stride).flat();
		return say.line(cells);
	});
	return runs.map((run, nth) => `${sayWinner(outcome, voice, nth > 0)} ${run}.`).join(' ');
}
