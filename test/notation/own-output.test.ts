// Whatever we print or save reads back as the game that it tells of.

import {expect, test} from 'vitest';
import {analysisAsJson} from '../../source/commands/analyse/json.js';
import {analysisAsText} from '../../source/commands/analyse/report.js';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {partingWords} from '../../source/match/summary.js';
import {readPosition} from '../../source/notation/read-game.js';
import {newGame} from '../../source/rules/game.js';
import {colours} from '../../source/rules/players.js';
import {plant} from '../storage/fixture.js';
import {run, temporaryHome} from '../support/command.js';
import {gameFrom, readFixture, redWins} from '../support/games.js';
import {read} from '../support/reading.js';
import {picker, playOn} from './generate.js';

const save = version => readFixture(`saves/version-${version}/game.json`);

test('saved games of every version, whatever --zero-based says', () => {
	expect(read(save(1), {zeroBased: true})).toBe('44536, Yellow first');
	expect(read(save(2))).toBe('44536, Yellow first, 2 set up');
	expect(readPosition(save(2)).value.ending).toEqual({winner: 'red', reason: 'resigned'});
	expect(read(readFixture('saves/version-1/settings.json'))).toMatch(/JSON holds no game/);
});

test.each([
	['Ann', 'Bob'],
	['4453', '1 2 3'],
	['Moves: 12', 'Red starts'],
	['(', '太郎'],
	['R', 'Y'],
	['{"a":', '?pos=44'],
])('the words on quitting, for %s and %s', (red, yellow) => {
	const snapshot = {
		...freshSnapshot(twoHumans, gameFrom('44536', 'yellow')),
		names: {red, yellow},
		earlier: {red: 1, yellow: 2, draw: 1},
	};
	expect(read(partingWords(snapshot))).toBe('44536, Yellow first');
	expect(read(partingWords({...snapshot, setUp: 3}))).toBe('44536, Yellow first, 3 set up');
});

test.each([[[]], [['--json']]])('a review, with %j', flags => {
	expect(read(run(['review', redWins, '--first', 'yellow', ...flags]).stdout)).toBe(
		`${redWins}, Yellow first`,
	);
});

test('an analysis of any game or board, as text or as JSON', () => {
	const pick = picker(4);
	for (let run = 0; run < 300; run++) {
		const game = playOn(pick, newGame(pick(colours)), pick([0, 1, 2, 3, 7, 12, 42]));
		const setUp = pick([0, game.moves.length]);
		const scores = Array.from({length: 7}, () => pick([-2, -1, 0, 1, 2, null]));
		const text = analysisAsText({game, setUp}, scores.with(3, 1));
		expect(readPosition(text).value, text).toEqual({game, setUp});
		expect(readPosition(JSON.stringify(analysisAsJson(game, scores))).value.game).toEqual(game);
	}
});

test('a history of one game is that game, and a longer one is refused', () => {
	const home = temporaryHome();
	const histories = () =>
		[[], ['--json']].map(flags => read(run(['history', ...flags], {home}).stdout));
	plant(home.data, 'past/one.json', save(1));
	expect(histories()).toEqual(Array(2).fill('44536, Yellow first'));
	plant(home.data, 'past/two.json', save(2));
	expect(histories()).toEqual(Array(2).fill(expect.stringContaining('more than one game')));
});

test('a transcript of plain mode is many boards, until it ends with its moves', () => {
	expect(read(readFixture('plain-game.out'))).toMatch(/more than one board/);
	expect(read(`${run(['--plain'], {input: '3\n3\n4\n'}).stdout}Moves: 445`)).toBe('445');
});
