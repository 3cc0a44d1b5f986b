// Holds the declarations, --help and the docs to one another.
import {readdirSync, readFileSync} from 'node:fs';
import {build} from 'esbuild';
import {expect, test} from 'vitest';
import {spellingsOf} from '../../source/commands/command-line/flag.js';
import {formatHelp} from '../../source/commands/command-line/help.js';
import {readInvocation} from '../../source/commands/command-line/invocation.js';
import {flagsOf} from '../../source/commands/command-line/shared-flags.js';
import {commands} from '../../source/commands/commands.js';

const everyCommand = [commands.bare, ...commands.named];
const help = formatHelp(commands);

const namesOf = command => [command.name, ...(command.aliases ?? [])];
const flagsIn = text => text.match(/(?<![\w-])--[a-z][a-z-]*/g) ?? [];
const spellingsFor = command =>
	Object.entries(flagsOf(command)).flatMap(([name, flag]) => spellingsOf(name, flag));
const readAll = (folder, extension) =>
	readdirSync(folder, {recursive: true})
		.filter(name => name.endsWith(extension))
		.map(name => readFileSync(`${folder}/${name}`, 'utf8'));

const docs = [readFileSync('readme.md', 'utf8'), ...readAll('docs', '.md')].join('\n');

test.each(everyCommand)('the help lists the flags that $name takes, and no others', command => {
	const usage = command === commands.bare ? '[options]' : command.name;
	const listed = help
		.split('Usage\n')[1]
		.split('\n\n')
		.filter(section => {
			const heading = section.trim().split('\n')[0];
			return heading.startsWith('Options for ')
				? heading === 'Options for every command' || heading.includes(command.name)
				: heading.startsWith(`connect-four ${usage}`);
		})
		.flatMap(section => section.match(/(?<=^ {4})-[\w-]+(, -[\w-]+)*/gm) ?? [])
		.flatMap(label => label.split(', '));
	expect(listed.sort()).toEqual(spellingsFor(command).sort());
});

test('the help fits 80 columns', () => {
	expect(help.split('\n').filter(line => line.length > 80)).toEqual([]);
});

test('every example in the help runs the command that gives it', async () => {
	const examples = everyCommand.flatMap(command =>
		(command.examples ?? []).map(example => ({command, example})),
	);
	expect(examples.length).toBeGreaterThan(2);
	for (const {command, example} of examples) {
		expect(help).toContain(`connect-four ${example}\n`);
		expect((await readInvocation(example.split(' '), commands)).command).toBe(command);
	}
});

test('no two commands share a name, and a spelling is parsed alike in every command', () => {
	const names = commands.named.flatMap(namesOf);
	expect(names).toEqual([...new Set(names)]);

	const parsedAs = new Map();
	for (const [name, flag] of everyCommand.flatMap(command => Object.entries(flagsOf(command)))) {
		const shape = {name, kind: flag.kind, short: flag.short};
		for (const spelling of spellingsOf(name, flag)) {
			expect(shape, spelling).toEqual(parsedAs.get(spelling) ?? shape);
			parsedAs.set(spelling, shape);
		}
	}
});

test('each command line in the docs has only flags that its command takes', () => {
	const lines = docs.match(/(?<=connect-four )[^`#|\n]*--[^`#|\n]*/g);
	expect(lines.length).toBeGreaterThan(5);
	for (const line of lines) {
		const [word] = line.split(' ');
		const command = commands.named.find(each => namesOf(each).includes(word)) ?? commands.bare;
		for (const flag of flagsIn(line)) expect(spellingsFor(command), line).toContain(flag);
	}
});

test("each flag that the docs or the help mention by itself is the command's or a script's", () => {
	const scripts = readAll('scripts', '.ts').join('\n');
	const scriptFlags = scripts.match(/[a-z-]+(?='?: \{type: '(string|boolean)')/g);
	const npmFlag = '--allow-git';
	const known = [
		...everyCommand.flatMap(spellingsFor),
		...scriptFlags.map(name => `--${name}`),
		npmFlag,
	];
	const mentioned = [...docs.match(/`--[^`]*`/g), help].flatMap(flagsIn);
	expect(mentioned.length).toBeGreaterThan(20);
	expect(mentioned.filter(flag => !known.includes(flag))).toEqual([]);
});

test('the list of commands loads their declarations, but none of their code', async () => {
	const {metafile} = await build({
		entryPoints: ['source/commands/commands.ts'],
		bundle: true,
		platform: 'node',
		write: false,
		metafile: true,
		plugins: [
			{
				name: 'static-imports-only',
				setup: ({onResolve}) =>
					onResolve({filter: /./}, ({kind}) =>
						kind === 'dynamic-import' ? {external: true} : undefined,
					),
			},
		],
	});
	const light =
		/^source\/(text\/|state\/|rules\/|notation\/rules-name|match\/(settings|limits)|study\/puzzles\/topics|commands\/(commands\.ts|command-line\/|process\/output|[\w-]+\/command\.ts))/;
	expect(
		Object.keys(metafile.inputs).filter(
			path => !light.test(path) && !path.includes('east-asian-width'),
		),
	).toEqual([]);
});
