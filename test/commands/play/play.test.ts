import {expect, test} from 'vitest';
import {gameText, plant} from '../../storage/fixture.js';
import {launch, run, temporaryHome} from '../../support/command.js';

const friends = {red: 'human', yellow: 'human'};
const names = {red: 'Ann', yellow: 'Bob'};

function homeAfterThreeGames(change = {}) {
	const home = temporaryHome();
	const earlier = {red: 1, yellow: 1, draw: 0};
	const fields = {seats: friends, earlier, first: 'red', moves: '4141414', undone: '', ...change};
	plant(home.data, 'current/game.json', gameText(fields));
	return home;
}

test('quitting between games keeps the match, however often', async () => {
	const home = homeAfterThreeGames();
	for (let start = 0; start < 2; start++) {
		const game = launch([], {home});
		const screen = await game.waitFor('Back to your match: game 4, score 2-1.');
		expect(screen).toMatch(/Game 4.*Red +2.*Yellow +1.*Yellow to move/s);
		game.press('q');
		await game.exited;
	}
});

test.each([
	[3, ['--names', 'Ann,Bob', '--first-to', '3'], /Game 4, first to 3.*Ann +2/s],
	[3, ['--names', 'Ann,Bob', '--first-to', '3', '--new'], /Game 1, first to 3.*Ann +0/s],
	[3, ['--names', 'Ann,Cy'], /Game 1.*Cy +0/s],
	[2, [], /Game 1, first to 2.*Ann +0.*Ann won the match 2-1/s],
])('after 2-1 in a match to %i, %j', async (firstTo, flags, shown) => {
	const game = launch(flags, {home: homeAfterThreeGames({names, firstTo})});
	expect(await game.waitFor('to move')).toMatch(shown);
});

test('a name is only text, and plain mode says who won the match', () => {
	const {stdout} = run(['--names', '\u001b太郎，Bob', '--first-to', '1'], {input: '0 1 0 1 0 1 0'});
	expect(stdout).toMatch(/\n太郎 wins the match 1-0\.\n$/);
});

test.each([
	[['--names', 'Ann'], 'two names'],
	[['--names', 'A,B,C'], 'two names'],
	[['--names', `${'n'.repeat(33)},B`], 'at most 32'],
	[['--first-to', '0'], '--first-to'],
])('%j is refused', (flags, cause) => {
	expect(run(flags)).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
});

test.each([
	[['--spoken'], {}, 'Red wins along row 1'],
	[[], {INK_SCREEN_READER: 'true'}, 'The red player won.'],
	[['--plain'], {INK_SCREEN_READER: 'true'}, 'The red player won.'],
])('%j with %j ends in a pipe with "%s"', (flags, env, ending) => {
	const input = [...'1122334'].join('\n');
	expect(run(flags, {input, env})).toMatchObject({
		status: 0,
		stdout: expect.stringContaining(ending),
	});
});

test("Ink's variable chooses spoken mode at a terminal, and changes no pipe", async () => {
	const env = {INK_SCREEN_READER: 'true'};
	await launch([], {env}).waitFor('Type a column from 1 to 7');
	for (const args of [[], ['review', '4455667'], ['analyse', '44'], ['puzzle', '--daily']]) {
		expect(run(args, {env, input: '0\n'})).toEqual(run(args, {input: '0\n'}));
	}
});

test('spoken mode saves, resumes, and is kept as a setting that the review follows', async () => {
	const home = temporaryHome();
	const first = launch(['--spoken'], {home});
	first.press('4\rspoken on\rquit\r');
	await first.waitFor('Moves: 4');
	await first.exited;

	const second = launch([], {home});
	expect(await second.waitFor('Yellow to move.')).toContain('Column 4, from the bottom: Red.');
	expect(second.output).not.toContain('\u001b');
	await launch(['review', '4455667'], {home}).waitFor('Red would win like this: Red in column 3');
	await launch(['--no-spoken'], {home}).waitFor('enter drop');
});

test('at a terminal, plain mode says that its parting moves count from one, and they read back', async () => {
	const game = launch(['--plain']);
	game.press('0 3 quit\r');
	const [words] = /Score.*\)/s.exec(await game.waitFor('count columns from one'));
	expect(JSON.parse(run(['analyse', '-', '--json'], {input: words}).stdout).moves).toBe('14');
});

test.each([
	[['puzzle', '--daily'], 'threats\nwhy\nanswer\n', 'The answer.'],
	[['learn'], 'next\nnext\n', 'A threat is'],
])('%j --spoken says its boards, and draws none', (command, input, said) => {
	const {stdout} = run([...command, '--spoken'], {input});
	expect(stdout).toContain(said);
	expect(stdout).toMatch(/^Column \d, from the bottom/m);
	expect(stdout).not.toMatch(/\. \.|\||not understood/);
});
