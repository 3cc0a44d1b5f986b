import {expect, test} from 'vitest';
import {gameText, plant} from '../storage/fixture.js';
import {run, temporaryHome} from '../support/command.js';
import {redWins} from '../support/games.js';

function homeWithGames() {
	const home = temporaryHome();
	const finished = {moves: redWins, undone: ''};
	plant(home.data, 'current/a.json', gameText({playedAt: '2026-03-03T09:00:00Z'}));
	plant(home.data, 'past/b.json', gameText({...finished, playedAt: '2026-03-01T09:00:00Z'}));
	plant(home.data, 'past/c.json', gameText({...finished, first: 'red', aids: []}));
	return home;
}

test('it lists the games, newest first, and the record', () => {
	expect(run(['history'], {home: homeWithGames()})).toEqual({
		status: 0,
		stderr: '',
		stdout: `\
Date              Opponent  Result      Score  Length  First   Aids        Moves
2026-03-03 09:00  club      Unfinished  2-0    5       Yellow  hints,undo  44536
2026-03-01 18:05  club      You won     3-0    7       Red     -           4455667
2026-03-01 09:00  club      You lost    2-1    7       Yellow  hints,undo  4455667

Your record (won-drawn-lost)
Level  No help  With hints, undo, extra help or a set-up board
club   1-0-0    0-0-1
`,
	});
});

test('--json stays clean when a file is damaged', () => {
	const home = homeWithGames();
	plant(home.data, 'past/bad.json', '');
	const {status, stdout, stderr} = run(['history', '--json'], {home});
	expect([status, stderr]).toEqual([
		0,
		expect.stringMatching(/^connect-four: bad\.json is empty.*\n$/),
	]);
	const {games, records} = JSON.parse(stdout);
	expect(games.map(game => game.result)).toEqual(['open', 'red', 'yellow']);
	expect(games[1]).toEqual({
		playedAt: '2026-03-01T18:05:09.000Z',
		seats: {red: 'human', yellow: 'club'},
		first: 'red',
		result: 'red',
		score: {red: 3, yellow: 0, draw: 1},
		length: 7,
		moves: redWins,
		aids: [],
	});
	expect(records).toEqual([
		{level: 'club', unaided: {won: 1, drawn: 0, lost: 0}, aided: {won: 0, drawn: 0, lost: 1}},
	]);
});

test('with no games it says so', () => {
	expect(run(['history']).stdout).toMatch(/^No games yet/);
	expect(run(['history', '--json']).stdout).toBe('{"games":[],"records":[]}\n');
});
