// Whoever shows the engine's view of a game in play counts a hint against it.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {historyIn, startCopy, storageIn} from '../storage/fixture.js';
import {launch, run, temporaryHome} from '../support/command.js';
import {play} from '../support/games.js';

function inPlay(moves) {
	const home = temporaryHome();
	writeFileSync(join(home.path, 'board.txt'), `${'.......\n'.repeat(4)}...Y...\n..YRR..`);
	return {home, table: play(startCopy(home).table, moves)};
}

const aidsIn = home => [...storageIn(home).pastGames()].map(({aids}) => aids);

test.each([
	['review', ['hints']],
	['review --json', ['hints']],
	['review 4453', ['hints']],
	['analyse 5344', ['hints']],
	['analyse board.txt', ['hints']],
	['solve --all 4453', ['hints']],
	['solve 44536', ['hints']],
	['analyse 4452', []],
	['solve 44', []],
	['review 4453627', []],
	['history', []],
])('while 4453 is in play, %s gives it the aids %j', (command, aids) => {
	const {home} = inPlay('4453');
	expect(run(command.split(' '), {home}).status).toBe(0);
	expect(aidsIn(home)).toEqual([aids]);
});

test('the copy that is playing keeps the hint, and the game stays one game', () => {
	const {home, table} = inPlay('4453');
	run(['review'], {home});
	play(table, '627');
	expect([historyIn(home), aidsIn(home)]).toEqual([['4453627'], [['hints']]]);
});

test('a game that is copied on to the analysis board counts once the boards are alike', async () => {
	const {home} = inPlay('4453');
	const board = launch(['analyse'], {home});
	await board.waitFor('ANALYSIS');
	board.press('445');
	await board.waitFor('Move 3');
	expect(aidsIn(home)).toEqual([[]]);
	board.press('3');
	await expect.poll(() => aidsIn(home)).toEqual([['hints']]);
});
