// Seeded texts that each tell one known game or board, among titles, scores and remarks.
import {formatCell} from '../../source/notation/moves.js';
import {gridOf} from '../../source/rules/board.js';
import {type Game, gameOf, legalColumns, newGame, rewind} from '../../source/rules/game.js';
import {landingCell} from '../../source/rules/threats.js';

/** A `broken` text has a move left blank, so only a refusal is right. */
export type Sample = {kind: 'game' | 'board' | 'broken'; text: string; game: Game};
export type Verdict = 'right' | 'refused' | 'misread';
type Pick = <Item>(items: readonly Item[]) => Item;
type Names = readonly [string, string];

export function picker(seed: number): Pick {
	let state = seed;
	return items => {
		state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
		return items[Math.floor((state / 2 ** 32) * items.length)];
	};
}

const upTo = (most: number) => Array.from({length: most}, (_, at) => at + 1);

export function playOn(pick: Pick, from: Game, moves: number): Game {
	const legal = legalColumns(from);
	if (moves === 0 || legal.length === 0) return from;
	return playOn(pick, gameOf([...from.moves, pick(legal)], from.first), moves - 1);
}

const chunks = <Item>(items: Item[], size: number) =>
	items.flatMap((_, at) => (at % size === 0 ? [items.slice(at, at + size)] : []));

const players: Names[] = [
	['Red', 'Yellow'],
	['Ann', 'Bob'],
	['Ed', 'Abe'],
	['ed', 'abe'],
	['Zoë', '太郎'],
	['Иван', 'Ольга'],
	['أحمد', 'ليلى'],
	['Mary Ann', 'Jo'],
	['Player 1', 'Player 2'],
	['ann42', 'bob7'],
];

const separators = [' ', ',', ', ', '-', ' - ', '.', '/', ':', ';', '\t', '\n', ' > '];

type Form = (moves: string[], pick: Pick, names: Names) => string;

/** Forms in which a move that is left out leaves a visible gap. */
const tables: Form[] = [
	(moves, pick, names) => {
		const rows = moves.map((move, at) => [at + 1, names[at % 2], move]);
		const [start, divider] = [pick([0, 1]), pick([',', ';', '\t', ' | '])];
		return [['turn', 'player', 'column'], ...rows]
			.map(row => row.slice(start).join(divider))
			.join('\n');
	},
	(moves, pick) => {
		const rows = chunks(moves, 2).map((pair, at) => [at + 1, ...pair]);
		const header = [
			'Move',
			...pick([
				['Red', 'Yellow'],
				['Player 1', 'Player 2'],
			]),
		];
		const [start, divider] = [pick([0, 1]), pick([',', ';', '\t'])];
		return [header, ...rows].map(row => row.slice(start).join(divider)).join('\n');
	},
	moves => {
		const rows = chunks(moves, 2).map(
			([red, yellow = ''], at) => `| ${at + 1} | ${red} | ${yellow} |`,
		);
		return ['| # | Red | Yellow |', '|---|---|---|', ...rows].join('\n');
	},
	moves => {
		const rows = chunks(moves, 2).map((pair, at) => [`${at + 1}`, ...pair]);
		return [['Move', 'Red', 'Yellow'], ...rows]
			.map(row => row.map(cell => cell.padEnd(8)).join(''))
			.join('\n');
	},
	(moves, pick) => {
		const [label, link] = [pick(['Move', 'Turn']), pick([': ', ' - ', ': column ', '. '])];
		return moves.map((move, at) => `${label} ${at + 1}${link}${move}`).join('\n');
	},
	(moves, pick, names) => {
		const [link, gap] = [pick([' ', ': ', ' plays ', ' chose column ']), pick([', ', '\n', '; '])];
		return moves.map((move, at) => names[at % 2] + link + move).join(gap);
	},
	(moves, pick) => moves.join(pick([',', ';', ', '])),
];

const forms: Form[] = [
	...tables,
	moves => moves.join(''),
	(moves, pick) => moves.join(pick(separators)),
	(moves, pick) => `${pick(['Moves: ', 'Game: ', 'position startpos moves '])}${moves.join(' ')}`,
	(moves, pick) => {
		const [within, between] = pick([
			['', ' '],
			['-', ' '],
			[' ', ', '],
			[' ', '\n'],
		]);
		return chunks(moves, 2)
			.map(pair => pair.join(within))
			.join(between);
	},
	(moves, pick) => {
		const separator = pick([' ', ',', '-']);
		return chunks(moves, pick([6, 8, 10]))
			.map(line => line.join(separator))
			.join('\n');
	},
	(moves, pick) => {
		const [mark, size] = [pick(['. ', ') ', ': ']), pick([1, 2])];
		const note = () => pick(['', '', '', '', '?', '!', ' {3 was better}', ' (a slip)']);
		const turns = chunks(moves, size).map(
			(turn, at) => `${at + 1}${mark}${turn.join(' ')}${note()}`,
		);
		return turns.join(pick([' ', '\n']));
	},
	(moves, pick, names) => {
		const separator = pick([' ', ', ']);
		const lines = names.map(
			(name, side) => `${name}: ${moves.filter((_, at) => at % 2 === side).join(separator)}`,
		);
		return (moves.length % 2 === 1 ? pick([lines, lines.toReversed()]) : lines).join('\n');
	},
	(moves, pick) => pick([`[${moves.join(', ')}]`, JSON.stringify({moves, winner: 1})]),
	moves => `https://example.org/?pos=${moves.join('')}`,
];

/** A score, a time or a date, with any separator. */
function figure(pick: Pick): string {
	const small = () => pick(upTo(7));
	const parts = pick([
		[small(), small()],
		[pick(upTo(23)), `${pick(upTo(5))}${small()}`],
		[small(), small(), pick([25, 26, 2026])],
	]);
	return parts.join(pick(['-', ':', '/', '.', ' - ', '–']));
}

function title(pick: Pick, [red, yellow]: Names): string {
	const number = pick(upTo(14));
	return pick([
		`Game ${number}`,
		`Round ${number}, table 3`,
		`Rematch ${number}`,
		`${red} vs ${yellow}`,
		`${red} (1523) vs ${yellow} (1467)`,
		`[Event "Club ${number}"]`,
		`Date: ${figure(pick)}`,
		`Played on ${number} March 2026`,
		'Connect 4',
		'A bad day',
		'# 4453',
		figure(pick),
	]);
}

function remark(pick: Pick, [red, yellow]: Names): string {
	const column = pick(upTo(7));
	return pick([
		`${red} wins`,
		`${yellow} won ${figure(pick)}`,
		`Score: ${red} 2, ${yellow} 1`,
		`${column} was better`,
		`then ${column}`,
		`(${figure(pick)})`,
		`{or ${column}}`,
		`# or ${column} 4`,
		`${column} mistakes`,
		'1-0',
		'½-½',
		'gg',
		'a slip',
		figure(pick),
		figure(pick),
	]);
}

function drawBoard(game: Game, pick: Pick): string {
	const [red, yellow, hole] = pick([
		[...'XO.'],
		[...'RY.'],
		[...'xo-'],
		[...'RY_'],
		[...'120'],
		[...'🔴🟡⚪'],
	]);
	const grid = (red: unknown, yellow: unknown, hole: unknown) =>
		gridOf(game.rules).map(row => row.map(cell => ({red, yellow})[game.cells[cell]] ?? hole));
	const drawRow = pick<(cells: unknown[], row: number) => string>([
		cells => cells.join(''),
		cells => cells.join(' '),
		cells => `| ${cells.join(' | ')} |`,
		(cells, row) => `${row} |${cells.map(cell => ` ${cell} `).join('')}|`,
	]);
	const notes = ['discs: 12', '<- last move', 'X = Ann', 'move 7 of 42', 'time 3:25'];
	const beside = () => pick(['', '', '', `   ${pick(notes)}`]);
	const drawn = grid(red, yellow, hole).map((cells, at) => drawRow(cells, 6 - at) + beside());
	const below = pick([[], ['1 2 3 4 5 6 7'], ['0 1 2 3 4 5 6', 'last move: 3'], ['a b c d e f g']]);
	const [second, point] = [pick([2, -1]), pick(['', '.', '.0'])];
	const printed = grid(1, second, 0).map(cells => cells.map(cell => `${cell}${point}`.padStart(3)));
	return pick([
		[...drawn, ...below].join('\n'),
		[...drawn, ...below].join('\n'),
		`[${printed.map(cells => `[${cells.join(' ')}]`).join('\n ')}]`,
		`array([${printed.map(cells => `[${cells.join(',')}]`).join(',\n       ')}], dtype=int8)`,
		JSON.stringify(grid(1, second, pick([0, null])), undefined, pick([0, 2])),
		JSON.stringify(grid(1, 2, 0).flat()),
		grid(red, yellow, hole)
			.map(cells => cells.join(''))
			.join('/'),
	]);
}

function writeMoves(game: Game, pick: Pick): string[] {
	const digits = game.moves.map(column => `${column + 1}`);
	const cells = game.moves.map((column, at) => formatCell(landingCell(rewind(game, at), column)));
	return pick([digits, digits, digits, cells, cells.map(cell => cell.charAt(0))]);
}

/**
 * Whether digits beside the moves just carry on their pattern, as `2-1` does after `4-4 5-3`. That
 * is the clean text of a longer game, and no reader could tell.
 */
function carriesOn(body: string, extra: string, gap: string): boolean {
	const [, separator] = /^\(?\d+( ?\W ?)\d/.exec(extra) ?? [];
	const isWrittenAlike = separator !== undefined && body.includes(separator);
	const lines = body.split('\n');
	const perLine = lines[0].split(separator).length;
	const isFullLine = gap !== ' ' && extra.split(separator).length >= perLine;
	return isWrittenAlike && (isFullLine || (gap === ' ' && /^\d-\d \d/.test(body)));
}

export function generate(pick: Pick): Sample {
	const game = playOn(pick, newGame(), 4 + pick(upTo(pick([6, 30]))));
	const kind = pick(['game', 'game', 'game', 'game', 'game', 'board', 'board', 'broken'] as const);
	const names = pick(players);
	const moves = writeMoves(game, pick);
	if (kind === 'broken') moves[pick([1, pick(upTo(moves.length - 1))]) - 1] = '';
	const body =
		kind === 'board'
			? drawBoard(game, pick)
			: pick(kind === 'broken' ? tables : forms)(moves, pick, names);
	const [above, below] = [pick(['', title(pick, names)]), pick(['', remark(pick, names)])];
	const gap = pick(body.includes('\n') ? ['\n', '\n\n'] : [' ', '\n', '\n\n']);
	if (carriesOn(body, above, '\n') || carriesOn(body, below, gap)) return generate(pick);
	const text = (above && above + pick(['\n', '\n\n'])) + body + (below && gap + below);
	return {kind, text, game};
}

export function judge({kind, game}: Sample, read: Game | undefined): Verdict {
	if (!read) return 'refused';
	const isSame = kind === 'board' || `${read.moves}` === `${game.moves}`;
	return kind !== 'broken' && isSame && `${read.cells}` === `${game.cells}` ? 'right' : 'misread';
}
