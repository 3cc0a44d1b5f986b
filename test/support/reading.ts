import {expect} from 'vitest';
import {formatRecord, parseMoves} from '../../source/notation/moves.js';
import {readPosition} from '../../source/notation/read-game.js';
import type {ReadOptions} from '../../source/notation/reading.js';
import {gameOf} from '../../source/rules/game.js';
import type {Colour} from '../../source/rules/players.js';
import {standardRules} from '../../source/rules/rules.js';

/** "4453", "4453, Yellow first, 2 set up", or "refused: …". */
export function read(text: string, options?: ReadOptions): string {
	const reading = readPosition(text, options);
	if (!reading.ok) return `refused: ${reading.reason}`;
	const {game, setUp} = reading.value;
	const opener = game.first === 'yellow' ? ', Yellow first' : '';
	return formatRecord(game) + opener + (setUp > 0 ? `, ${setUp} set up` : '');
}

/** The text is the board that `moves` make, and all of its order is known to be made up. */
export function expectBoard(
	text: string,
	moves: string,
	first: Colour = 'red',
	rules = standardRules,
): void {
	const {cells} = gameOf(parseMoves(moves), {first, rules});
	expect(readPosition(text), `${text}\n${read(text)}`).toMatchObject({
		value: {game: {cells, first, rules}, setUp: moves.length},
	});
}
