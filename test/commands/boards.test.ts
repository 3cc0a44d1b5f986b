import {expect, test} from 'vitest';
import {run} from '../support/command.js';

test.each([
	[['--board', '10x7'], 'each from 4 to 9'],
	[['solve', '--board', 'big'], 'each from 4 to 9'],
	[['review', '--connect', '6', '44'], 'from 3 to 5'],
	[['--board', '4x4', '--connect', '5'], 'does not fit on a 4x4 board'],
	[['--moves', '55 (9x9)', '--vs', 'perfect'], 'The strongest there is master'],
])('%j is wrong usage', (args, cause) => {
	expect(run(args)).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
});

test('a pipe plays on another board, and what it leaves reads back with no flag', () => {
	const {stdout} = run(['--board', '9x4', '--connect', '3'], {input: 'help 8 8 7 quit'});
	expect(stdout).toContain('Get three in a row, column or diagonal. Type a number from 0 to 8.');
	const parting = stdout.slice(stdout.indexOf('Score:'));
	expect(parting).toContain('Moves: 998 (9x4, connect 3)');
	expect(JSON.parse(run(['analyse', '--json', parting]).stdout)).toMatchObject({
		board: '9x4',
		connect: 3,
		threats: {red: ['g1']},
	});
});

test('solve reads its own lines back, the empty board among them', () => {
	const args = ['solve', '--board', '4x4', '--connect', '3'];
	const {stdout} = run([...args, '', '2']);
	expect(stdout).toMatch(/^ \d\n2 -?\d\n$/);
	expect(run(args, {input: stdout})).toMatchObject({status: 0, stdout});
});
