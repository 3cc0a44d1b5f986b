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
	player: /^(?:player|colou?r|side|who|mover)$/,
	first: /^first$/,
	game: /^(?:game|match)(?: ?(?:id|#|no|number))?$/,
	note: /^(?:row|time|seconds|date|score|eval|result|winner|length|notes?|comments?)$/,
} as const;

export type Role = keyof typeof namesByRole | 'unknown' | 'unnamed';

export type Header = {
	readonly roles: readonly Role[];
	cellsOf(text: string): string[];
};

function roleOf(cell: string): Role {
	const name = cell
		.toLowerCase()
		.replace(/\([^()]*\)|[*.:]/g, '')
		.replace(/[_\s]+/g, ' ')
		.trim();
	if (name === '') return 'unnamed';
	const roles = Object.keys(namesByRole) as (keyof typeof namesByRole)[];
	return roles.find(role => namesByRole[role].test(name)) ?? 'unknown';
}

/** A divider inside double quotes is part of its cell. */
function splitAt(divider: string, text: string): string[] {
	const inner = divider === '|' ? text.trim().replace(/^\|/, '') : text;
	return inner
		.replace(/"[^"]*"/g, quoted => quoted.slice(1, -1).replaceAll(divider, ' '))
		.split(divider)
		.map(cell => cell.trim());
}

/** Aligned columns may have single spaces within them. */
function splitAtSpaces(text: string, width?: number): string[] {
	const aligned = text.trim().split(/ {2,}/);
	return aligned.length >= (width ?? 2) ? aligned : text.trim().split(/\s+/);
}

export function headerOf(text: string): Header | undefined {
	const divider = [...'|\t;,'].find(each => text.includes(each));
	const names = divider ? splitAt(divider, text) : splitAtSpaces(text);
	const roles = names.map(roleOf);
	const has = (role: Role): boolean => roles.includes(role);
	const hasMoves =
		(has('red') && has('yellow')) ||
		(has('opener') && has('replier')) ||
		(['column', 'move', 'moves'] as const).some(has);
	// "Red vs Yellow" is a title.
	const isSentence = !divider && has('unknown') && !text.trim().includes('  ');
	if (!hasMoves || isSentence || roles.filter(role => role !== 'unnamed').length < 2)
		return undefined;
	return {
		roles,
		cellsOf: row => (divider ? splitAt(divider, row) : splitAtSpaces(row, names.length)),
	};
}
