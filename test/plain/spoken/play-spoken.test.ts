import {expect, test, vi} from 'vitest';
import {createTable} from '../../../source/match/table.js';
import {playByLines} from '../../../source/plain/play-by-lines.js';
import {describeResultOnBoard} from '../../../source/plain/spoken/board-words.js';
import {spokenWords} from '../../../source/plain/spoken/spoken-words.js';
import {createFakeEngine} from '../../support/fake-engine.js';
import {gameFrom, movesOn, tableAfter} from '../../support/games.js';

async function converse(typed, {table = tableAfter(), isInteractive = false, keepSpoken} = {}) {
	let output = '';
	const print = async text => {
		output += text;
	};
	const streams = {input: [typed.join('\n')], print, isInteractive};
	const computer = {engine: createFakeEngine(), seed: 1};
	const stop = await playByLines({...streams, words: spokenWords, table, computer, keepSpoken});
	return {stop, table, output, lines: output.trimEnd().split('\n')};
}

test('a whole game is short sentences, and in a pipe it ends with the game', async () => {
	const {stop, lines} = await converse([...'4455667', 'rematch']);
	expect(stop).toBe('finished');
	expect(lines.slice(0, 6)).toEqual([
		'Game 1.',
		'Type a column from 1 to 7, or help.',
		'Red to move.',
		'Red drops in column 4, row 1.',
		'Yellow to move.',
		'Yellow drops in column 4, row 2.',
	]);
	expect(lines.slice(-2)).toEqual([
		'Red wins along row 1, from column 4 to column 7.',
		'Red threatened columns 3 and 7 at once.',
	]);
});

test.each([
	['column 4', 'Column 4, from the bottom: Red, Yellow.'],
	['Column one.', 'Column 1 is empty.'],
	['row 1', 'Row 1, from the left: empty, empty, empty, Red, Red, Red, empty.'],
	['board', 'Columns 1, 2, 3 and 7 are empty.'],
	['moves', 'From move 1: Red 4, Yellow 4, Red 5, Yellow 5, Red 6.'],
	['threats', 'Red threatens column 7, row 1, and can play there now.'],
	['why', 'Red threatens to make four in column 3 or 7.'],
	['hint', 'Column 7 draws.'],
	['score', 'Score: Red 0, Yellow 0.'],
	['redo', 'There is nothing to redo.'],
	['help', 'Type quit to stop.'],
	['0', 'They go from 1 to 7.'],
	['44', 'They go from 1 to 7.'],
	['row 7', 'They go from 1 to 6.'],
	['column', 'Which column?'],
	['what is in 4', 'That was not understood.'],
	['2,5', 'That was not understood.'],
	['\u001b[2J', 'That was not understood.'],
])('%j is answered, and the same player is asked again', async (line, answer) => {
	const {lines, table, output} = await converse([line], {table: tableAfter('44556')});
	expect(lines).toContain(answer);
	expect([lines.at(-1), movesOn(table)]).toEqual(['Yellow to move.', '44556']);
	expect(output).toMatch(/^[\w ,.:?\n]+$/);
});

test('undo and redo say what they did, the computer’s reply included', async () => {
	const table = tableAfter('', {red: 'human', yellow: 'club'});
	const {output} = await converse(['4', 'undo', 'redo'], {table});
	expect(output).toMatch(
		/Took back 2 moves\..*column 4, row 1\.\nYellow drops in column 1, row 1\./s,
	);
});

test('at a terminal, a game is followed by its story or a rematch', async () => {
	const keepSpoken = vi.fn();
	const typed = ['4 4 5 5 6 6 7 1', 'review', 'spoken on', 'rematch', 'quit'];
	const {output, stop} = await converse(typed, {isInteractive: true, keepSpoken});
	expect(output).toMatch(
		/Score: Red 1, Yellow 0\..*How it ended\..*Game 2\.\nYellow to move\.\n$/s,
	);
	expect([stop, keepSpoken.mock.calls]).toEqual(['quit', [[true]]]);
});

test.each([
	['4141414', /^Red wins up column 4, from row 1 to row 4\.$/],
	['12233434474', /^Red wins on a diagonal, from column 1, row 1 to column 4, row 4\.$/],
	['112244553', /^Red wins along row 1, from column 1 to column 5\.$/],
	['532737417764552611644572644172266233353115', /^Yellow wins .*\. Yellow also wins /],
])('%s names its line', (moves, words) => {
	expect(describeResultOnBoard(gameFrom(moves))).toMatch(words);
});

test('people are called by their names, and the one with extra help is asked', async () => {
	const terms = {names: {red: 'Mia', yellow: 'Dad'}, extraHelp: 'red'};
	const table = createTable({...tableAfter('121212').getState(), ...terms});
	const {lines} = await converse(['7', 'no', '6', '1', 'quit'], {table, isInteractive: true});
	expect(lines.slice(lines.indexOf('Mia to move.')).slice(0, 8)).toEqual([
		'Mia to move.',
		'Are you sure about column 7?',
		'Type yes or no.',
		'Mia to move.',
		'Are you sure about column 6?',
		'Type yes or no.',
		'Mia drops in column 1, row 4.',
		'Mia wins up column 1, from row 1 to row 4.',
	]);
});
