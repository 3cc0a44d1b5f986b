// --help, made from the commands' declarations.
import type {Command, CommandList} from './command.js';
import {type Flag, spellingsOf} from './flag.js';
import {flagsOf} from './shared-flags.js';

type FlagUse = {readonly name: string; readonly flag: Flag; readonly takers: Command[]};

const labelWidth: number = 28;

function indent(text: string, width: number = 2): string {
	return text.replace(/^(?=.)/gm, ' '.repeat(width));
}

function section(heading: string, lines: readonly string[]): string {
	return `${heading}\n${indent(lines.join('\n'))}`;
}

/** Each declaration once, with the commands that take it. */
function usesOf(commands: readonly Command[]): FlagUse[] {
	const uses = new Map<Flag, FlagUse>();
	for (const command of commands) {
		for (const [name, flag] of Object.entries(flagsOf(command))) {
			uses.set(flag, {name, flag, takers: [...(uses.get(flag)?.takers ?? []), command]});
		}
	}

	return [...uses.values()];
}

function describeFlag({name, flag}: FlagUse): string {
	const placeholder = flag.kind === 'value' ? ` ${flag.placeholder}` : '';
	const usual = flag.kind === 'value' && flag.default ? ` (${flag.default})` : '';
	const label = spellingsOf(name, flag).join(', ') + placeholder;
	return `${label.padEnd(labelWidth)} ${indent(flag.help + usual, labelWidth + 1).trimStart()}`;
}

function describeCommand(command: Command, isBare: boolean, uses: readonly FlagUse[]): string {
	const names = isBare ? '' : [command.name, ...(command.aliases ?? [])].join('|');
	const usage = ['connect-four', names, command.arguments, '[options]'].filter(Boolean).join(' ');
	const own = uses.filter(({takers}) => takers.length === 1 && takers[0] === command);
	return section(usage, [command.help, ...own.map(describeFlag)]);
}

/** A shared flag comes once, under the names of the commands that take it. */
function describeSharedFlags(uses: readonly FlagUse[], commandCount: number): string[] {
	const headingOf = ({takers}: FlagUse): string =>
		takers.length === commandCount
			? 'Options for every command'
			: `Options for ${new Intl.ListFormat('en-GB').format(takers.map(({name}) => name))}`;
	const shared = uses
		.filter(({takers}) => takers.length > 1)
		.sort((a, b) => a.takers.length - b.takers.length);
	return [...new Set(shared.map(headingOf))].map(heading =>
		section(heading, shared.filter(use => headingOf(use) === heading).map(describeFlag)),
	);
}

export function formatHelp({bare, named}: CommandList): string {
	const commands = [bare, ...named];
	const uses = usesOf(commands);
	const usage = [
		...commands.map(command => describeCommand(command, command === bare, uses)),
		...describeSharedFlags(uses, commands.length),
	];
	const examples = commands.flatMap(command => command.examples ?? []);
	return `Connect Four in your terminal.

Usage
${indent(usage.join('\n\n'))}

  A value in (round brackets) is the default.
  A GAME is the columns played, in order: 4453, "4 4 5 3" or "d1 d2 e1 c1".
  It may also be a drawing of a board, with R for red, Y for yellow, and dots.

Keys
  Arrows move, Enter drops, u undoes, m is the menu, ? is help, q quits.

Examples
${examples.map(example => `  connect-four ${example}`).join('\n')}

Exit codes: 0 done, 1 the input was wrong or ended early, 2 wrong usage.
`;
}
