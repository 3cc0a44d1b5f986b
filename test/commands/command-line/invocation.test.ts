import {expect, test} from 'vitest';
import manifest from '../../../package.json' with {type: 'json'};
import {help} from '../../../source/commands/command-line/help.js';
import {readInvocation} from '../../../source/commands/command-line/invocation.js';
import {run} from '../../support/command.js';

const read = line => readInvocation(line.split(' ').filter(Boolean));

test.each([
	['', {command: 'play', isNew: false, seats: {red: 'human', yellow: 'human'}, settings: {}}],
	['--vs 3', {isNew: true, seats: {red: 'human', yellow: 'club'}}],
	['--red=Perfect --first yellow', {seats: {red: 'perfect'}, first: 'yellow'}],
	['--moves 0012 --zero-based', {moves: '0012', zeroBased: true, isNew: true}],
	[
		'--no-animation --no-color --seed 7',
		{isNew: false, settings: {animation: false}, color: false, seed: 7},
	],
	['--theme color-blind --hints', {settings: {theme: 'colour-blind', hints: true}}],
	['review --json 4 4 5', {command: 'review', json: true, input: '4 4 5'}],
	['review --json -', {input: '-'}],
	['solve --all --no-book 0044 4453', {games: ['0044', '4453'], all: true, book: false}],
	['solve 44556677112233445566', {games: ['44556677112233445566']}],
	['serve', {host: '127.0.0.1', port: 2222}],
	['serve --port 0 --authorized-keys keys', {port: 0, authorizedKeys: 'keys'}],
])('%j is understood', async (line, expected) => {
	expect(await read(line)).toMatchObject(expected);
});

test.each([
	['--colour', 'Unknown flag "--colour"'],
	['--no-vs', 'Unknown flag "--no-vs"'],
	['-x', 'Unknown flag "-x"'],
	['plya', 'Unknown command "plya"'],
	['--vs 7', 'not "7"'],
	['--vs 0', 'not "0"'],
	['--vs', '--vs needs a value'],
	['--vs --plain', '--vs needs a value'],
	['--vs 1 --vs 2', '--vs is given twice'],
	['--vs 1 --yellow 2', 'only one of them'],
	['--first blue', '--first must be red or yellow'],
	['--seed 1.5', '--seed must be a whole number'],
	['--plain=no', '--plain takes no value'],
	['--json', '--json is not an option of the game'],
	['solve --vs 1', '--vs is not an option of solve'],
	['history all', 'history takes no argument "all"'],
	['serve --port 70000', '--port must be a whole number from 0 to 65535'],
	['serve --host=', '--host needs a value'],
])('%j is wrong usage', async (line, message) => {
	await expect(read(line)).rejects.toMatchObject({
		exitCode: 2,
		message: expect.stringContaining(message),
	});
});

test('every example in the help is a command that we take', async () => {
	const examples = help.split('Examples')[1].match(/(?<=connect-four ).*/g);
	expect(examples.length).toBeGreaterThan(2);
	for (const example of examples) await expect(read(example)).resolves.toHaveProperty('command');
});

test('the command prints its help and version, and a fault in one safe line', () => {
	expect(run(['--help'])).toEqual({status: 0, stdout: help, stderr: ''});
	expect(run(['--version']).stdout).toBe(`${manifest.version}\n`);
	expect(run(['--x\x1b[2J'])).toEqual({
		status: 2,
		stdout: '',
		stderr: 'connect-four: Unknown flag "--x?[2J". See connect-four --help.\n',
	});
	expect(run(['--moves', '1111111'])).toEqual({
		status: 1,
		stdout: '',
		stderr: 'connect-four: Cannot start from --moves: move 7: column 1 is full\n',
	});
});
