// The header of a table: how its cells are divided, and what each column holds.

/** `move` is a column of moves, or their numbers if another column has the moves. */
const namesByRole = {
	red: /^(?:red|x|🔴)(?:'?s)?(?: (?:move|col|column|player))?$/,
	yellow: /^(?:yellow|o|🟡)(?:'?s)?(?: (?:move|col|column|player))?$/,
	opener: /^(?:p|player ?)(?:1|one)$|^first player$|^white$/,
	replier: /^(?:p|player ?)(?:2|two)$|^second player$|^black$/,
	column: /^(?:col|column|cell|square|drop|action)(?: (?:played|number|no))?$/,
	move: /^move$/,
	moves: /^(?:moves|sequence)$/,
	number: /^(?:#|n|no|nr|number|turn|ply|step|index|(?:move|turn) ?(?:#|no|nr|num|number))$/,
	player: /^(?:player|colou?r|side|who|mover|name)$/,
	first: /^first$/,
	game: /^(?:game|match)(?: ?(?:id|#|no|number))?$/,
	note: /^(?:row|time|seconds|date|score|eval|result|winner|length|notes?|comments?)$/,
	unnamed: /^$/,
	unknown: /^/,
} as const;

export type Role = keyof typeof namesByRole;

export type Header = {
	readonly roles: readonly Role[];
	/** Those of the columns that hold the moves, from left to right. */
	readonly moveRoles: readonly Role[];
	readonly numberRole: Role | undefined;
	cellsOf(text: string): readonly string[];
};

const moveChoices: readonly (readonly Role[])[] = [
	['red', 'yellow'],
	['opener', 'replier'],
	['column'],
	['moves'],
	['move'],
];

function roleOf(cell: string): Role {
	const name = cell
		.toLowerCase()
		.replace(/\([^()]*\)|[*.:]/g, '')
		.replace(/[_\s]+/g, ' ')
		.trim();
	return (
		(Object.keys(namesByRole) as Role[]).find(role => namesByRole[role].test(name)) ?? 'unknown'
	);
}

/** In `move,Ann,Bob`, two names after the move's number are the players. */
function rolesOf(headings: readonly string[]): Role[] {
	const roles = headings.map(roleOf);
	const areNames = headings.slice(1, 3).every(heading => /^\p{Lu}\p{Ll}+$/u.test(heading));
	const isNumbered = /^(?:move|number),unknown,unknown(?:,unnamed)?$/.test(roles.join());
	return isNumbered && areNames ? ['number', 'opener', 'replier'] : roles;
}

/** A divider inside double quotes is part of its cell. */
function splitAt(divider: string, text: string): string[] {
	return (divider === '|' ? text.trim().replace(/^\|/, '') : text)
		.replace(/"[^"]*"/g, quoted => quoted.slice(1, -1).replaceAll(divider, ' '))
		.split(divider)
		.map(cell => cell.trim());
}

/** Aligned columns may have single spaces within them. */
function alignedCells(text: string, fewest: number): RegExpExecArray[] {
	const wide = [...text.matchAll(/\S+(?: \S+)*/g)];
	return wide.length >= fewest ? wide : [...text.matchAll(/\S+/g)];
}

/** In a row with cells left empty, each of the others belongs to the heading that it is under. */
function splitUnder(headings: readonly RegExpExecArray[], text: string): string[] {
	const found = alignedCells(text, headings.length);
	const cells: string[] = [];
	for (const {0: cell, index} of found) {
		const under =
			found.length < headings.length ? headings.findLastIndex(each => each.index <= index) : 0;
		cells[Math.max(cells.length, under)] = cell;
	}

	return cells;
}

export function headerOf(text: string): Header | undefined {
	if (text.length > 1000 || !/\p{L}|🔴/u.test(text)) return undefined;
	const divider = [...'|\t;,'].find(each => text.includes(each));
	const headings = alignedCells(text, 2);
	const roles = rolesOf(divider ? splitAt(divider, text) : headings.map(([name]) => name));
	const choice = moveChoices.find(choice => choice.every(role => roles.includes(role)));
	// "Red vs Yellow" is a title, and "Move 1, column, 4" a move.
	const isSentence =
		(!divider && roles.includes('unknown') && !text.trim().includes('  ')) ||
		/(?<!player ?|\w)\d\b/i.test(text);
	if (!choice || isSentence || roles.filter(role => role !== 'unnamed').length < 2)
		return undefined;
	return {
		roles,
		moveRoles: choice.toSorted((a, b) => roles.indexOf(a) - roles.indexOf(b)),
		numberRole: (['number', 'move'] as const).find(
			role => roles.includes(role) && role !== choice[0],
		),
		cellsOf: row => (divider ? splitAt(divider, row) : splitUnder(headings, row)),
	};
}
