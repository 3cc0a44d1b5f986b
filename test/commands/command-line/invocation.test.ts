import {expect, test} from 'vitest';
import manifest from '../../../package.json' with {type: 'json'};
import {formatHelp} from '../../../source/commands/command-line/help.js';
import {readInvocation} from '../../../source/commands/command-line/invocation.js';
import {wholeNumber} from '../../../source/commands/command-line/value-readers.js';
import {commands} from '../../../source/commands/commands.js';
import {run} from '../../support/command.js';

async function read(line, list = commands) {
	const {command, options} = await readInvocation(line.split(' ').filter(Boolean), list);
	return {command: command.name, ...options};
}

test.each([
	['', {command: 'the game', isNew: false, seats: {red: 'human', yellow: 'human'}, settings: {}}],
	['--vs 3', {isNew: true, seats: {red: 'human', yellow: 'club'}}],
	['--red=Perfect --first yellow', {seats: {red: 'perfect'}, first: 'yellow'}],
	['--moves 0012 --zero-based', {moves: '0012', zeroBased: true, isNew: true}],
	[
		'--no-animation --no-color --seed 7',
		{isNew: false, settings: {animation: false}, color: false, seed: 7},
	],
	['--theme color-blind --hints', {settings: {theme: 'colour-blind', hints: true}}],
	['review --json 4 4 5', {command: 'review', json: true, input: '4 4 5'}],
	['--first yellow review', {command: 'review', first: 'yellow', input: undefined}],
	['review --json -', {input: '-'}],
	['solve --all --no-book 0044 4453', {games: ['0044', '4453'], all: true, book: false}],
	['solve 44556677112233445566', {games: ['44556677112233445566']}],
	['review 44 -3', {input: '44 -3'}],
	['analyze --json -------/---X---', {command: 'analyse', input: '-------/---X---', json: true}],
	['--moves -------/---X---', {moves: '-------/---X---'}],
	['serve', {host: '127.0.0.1', port: 2222}],
	['serve --port 0 --authorized-keys keys', {port: 0, authorizedKeys: 'keys'}],
])('%j is understood', async (line, expected) => {
	expect(await read(line)).toMatchObject(expected);
});

test.each([
	['--colour', 'Unknown flag "--colour"'],
	['--no-vs', 'Unknown flag "--no-vs"'],
	['-x', 'Unknown flag "-x"'],
	['solve -3x', 'Unknown flag "-3x"'],
	['review 44 -.', 'Unknown flag "-."'],
	['--seed -3x', '--seed must be a whole number from 0 to 9007199254740991, not "-3x"'],
	['plya', 'Unknown command "plya"'],
	['play', 'Unknown command "play": try review, '],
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

test('a new command needs only its declaration and a place in the list', async () => {
	const greet = {
		name: 'greet',
		aliases: ['hail'],
		help: 'Say hello.',
		flags: {
			howOften: {
				kind: 'value',
				short: 'n',
				placeholder: 'N',
				help: 'Repeat it',
				default: '1',
				read: wholeNumber(1, 9),
			},
		},
		optionsOf: ({flags}) => flags,
	};
	const list = {...commands, named: [...commands.named, greet]};

	expect(await read('greet --plain', list)).toEqual({command: 'greet', howOften: 1});
	expect(await read('hail -n 3', list)).toEqual({command: 'greet', howOften: 3});
	await expect(read('hail --how-often 0', list)).rejects.toThrow('from 1 to 9, not "0"');
	await expect(read('solve -n 3', list)).rejects.toThrow('-n is not an option of solve');
	expect(formatHelp(list)).toMatch(
		/connect-four greet\|hail \[options]\n +Say hello\.\n +-n, --how-often N +Repeat it \(1\)\n/,
	);
});

test('the command prints its help and version, and a fault in one safe line', () => {
	expect(run(['--help'])).toEqual({status: 0, stdout: formatHelp(commands), stderr: ''});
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
