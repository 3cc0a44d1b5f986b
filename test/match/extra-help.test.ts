import {expect, test} from 'vitest';
import {shouldAsk} from '../../source/match/extra-help.js';
import {freshSnapshot, matchFrom, nextGame, twoHumans} from '../../source/match/match.js';
import {parseMoves} from '../../source/notation/moves.js';
import {columnsOf} from '../../source/rules/board.js';
import {gameOf} from '../../source/rules/game.js';

const helped = (extraHelp, moves, rules?) => ({
	...freshSnapshot(twoHumans, gameOf(parseMoves(moves), {rules})),
	extraHelp,
});

test.each([
	['a quiet board', helped('red', '44'), ''],
	['a win to take', helped('red', '121212'), '234567'],
	['a line to block', helped('yellow', '12121'), '234567'],
	['the other side', helped('red', '12121'), ''],
	['a place under a threat', helped('red', '23447372'), '15'],
	['a board where every column loses', helped('yellow', '44553'), ''],
	['a double threat to stop', helped('yellow', '445'), '12457'],
	[
		'one to stop, with three in a row',
		helped('yellow', '3', {columns: 5, rows: 4, connect: 3}),
		'135',
	],
	['three in a row', helped('yellow', '151', {columns: 5, rows: 4, connect: 3}), '2345'],
])('with %s it asks about the right columns', (_, match, asked) => {
	const columns = columnsOf(match.game.rules).filter(column => shouldAsk(match, column));
	expect(columns.map(column => column + 1).join('')).toBe(asked);
});

test('it lasts through the match, and counts as an aid in each game', () => {
	const next = matchFrom(nextGame(helped('red', '1212121')));
	expect(next).toMatchObject({extraHelp: 'red', aids: ['extra-help']});
});
