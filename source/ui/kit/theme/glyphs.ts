import type {Colour} from '../../../rules/players.js';
import type {GlyphSet} from '../../../terminal/capabilities.js';

/** Every character that is not a letter, digit or ASCII punctuation comes from here or from the discs' art. */
export type Glyphs = {
	readonly disc: string;
	readonly shapes: Readonly<Record<Colour, string>>;
	readonly empty: string;
	readonly landing: string;
	readonly lastMove: string;
	readonly star: string;
	readonly pointer: string;
	readonly marker: string;
	readonly previous: string;
	readonly next: string;
	readonly across: string;
	readonly upDown: string;
	readonly down: string;
	/** Beside a list that goes on out of sight. */
	readonly more: {above: string; below: string};
	readonly solid: string;
	readonly shade: string;
	/** For a guess, which must not look like the solid bar of a proof. */
	readonly leaning: {slight: string; strong: string};
	readonly frame: {side: string; left: string; base: string; right: string};
};

const ascii: Glyphs = {
	disc: 'O',
	shapes: {red: 'X', yellow: 'O'},
	empty: '.',
	landing: 'v',
	lastMove: '+',
	star: '*',
	pointer: '>',
	marker: '^',
	previous: '<',
	next: '>',
	across: '<- ->',
	upDown: 'up/down',
	down: 'down',
	more: {above: '^', below: 'v'},
	solid: '#',
	shade: '.',
	leaning: {slight: ':', strong: '+'},
	frame: {side: '|', left: '+', base: '-', right: '+'},
};

const console: Glyphs = {
	...ascii,
	disc: '■',
	empty: '·',
	landing: '↓',
	lastMove: '•',
	marker: '↑',
	across: '←→',
	upDown: '↑↓',
	down: '↓',
	more: {above: '↑', below: '↓'},
	solid: '█',
	shade: '░',
	leaning: {slight: '░', strong: '▒'},
	frame: {side: '│', left: '└', base: '─', right: '┘'},
};

const unicode: Glyphs = {
	...console,
	disc: '●',
	shapes: {red: '▲', yellow: '■'},
	landing: '○',
	star: '★',
	pointer: '❯',
	marker: '▲',
	previous: '‹',
	next: '›',
};

export const glyphSets: Readonly<Record<GlyphSet, Glyphs>> = {unicode, console, ascii};
