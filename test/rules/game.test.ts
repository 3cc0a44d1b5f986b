import fc from 'fast-check';
import {expect, test} from 'vitest';
import {formatCell, parseMoves} from '../../source/notation/moves.js';
import {cellAt, cellsOf, columnOf, rowOf} from '../../source/rules/board.js';
import {
	drop,
	gameOf,
	landingRow,
	lastDisc,
	legalColumns,
	moverOf,
	newGame,
	replay,
	rewind,
} from '../../source/rules/game.js';
import {linesOf} from '../../source/rules/lines.js';
import {colours} from '../../source/rules/players.js';
import {standardRules} from '../../source/rules/rules.js';
import {
	anyGame,
	drawn,
	gameFrom,
	gameOnAnyBoard,
	readRows,
	redWins,
	seeded,
} from '../support/games.js';

/** Every four on the board, found without the rules' own table of lines. */
function naiveFours() {
	const fours = [];
	for (let x = 0; x < 7; x++) {
		for (let y = 0; y < 6; y++) {
			for (const [dx, dy] of [
				[1, 0],
				[0, 1],
				[1, 1],
				[-1, 1],
			]) {
				const four = [0, 1, 2, 3].map(step => [x + dx * step, y + dy * step]);
				if (four.every(([column, row]) => column >= 0 && column < 7 && row < 6)) fours.push(four);
			}
		}
	}

	return fours;
}

const fours = naiveFours();
const nameOf = ([column, row]) => `${'abcdefg'[column]}${row + 1}`;

function naiveVerdict(moves) {
	const stacks = Array.from({length: 7}, () => []);
	for (const [index, column] of moves.entries()) stacks[column].push(index % 2 ? 'yellow' : 'red');
	for (const colour of ['red', 'yellow']) {
		const made = fours.filter(four => four.every(([x, y]) => stacks[x][y] === colour));
		if (made.length > 0) return [colour, [...new Set(made.flat().map(nameOf))].sort()];
	}

	return [moves.length === 42 ? 'draw' : 'open', []];
}

test.each(readRows('games.tsv'))('%s is %s [%s]: %s', (moves, outcome, cells) => {
	const game = gameFrom(moves);
	expect(game.outcome).toBe(outcome);
	expect(game.winningCells.map(formatCell).join(' ')).toBe(cells);
});

const lines = linesOf(standardRules);

test('there are 69 lines', () => {
	const names = lines.map(line => line.map(formatCell).sort().join());
	expect(names).toHaveLength(69);
	expect(new Set(names)).toEqual(new Set(fours.map(four => four.map(nameOf).sort().join())));
});

test('each of the 69 lines wins, whichever of its discs comes last', () => {
	for (const line of lines) {
		const inOneColumn = line[3] - line[0] === 3;
		for (const last of inOneColumn ? [line[3]] : line) {
			const cells = [...newGame().cells];
			for (let below = last - rowOf(last); below < last; below++) cells[below] = 'yellow';
			for (const cell of line) cells[cell] = cell === last ? undefined : 'red';
			const {value} = drop({...newGame(), cells}, columnOf(last));
			expect([value.outcome, value.winningCells]).toEqual(['red', line.toSorted((a, b) => a - b)]);
		}
	}
});

test('the numbers of positions are those of OEIS A212693', () => {
	let games = [newGame()];
	for (const published of [7, 49, 238, 1120, 4263, 16_422, 54_859, 184_275]) {
		const next = new Map();
		for (const game of games) {
			for (const column of legalColumns(game)) {
				const {value} = drop(game, column);
				next.set(value.cells.join(), value);
			}
		}

		expect(next.size).toBe(published);
		games = next.values();
	}
});

test('a naive checker agrees after every move of seeded games', () => {
	fc.assert(
		fc.property(anyGame, whole => {
			for (let discs = 0; discs <= whole.moves.length; discs++) {
				const game = rewind(whole, discs);
				expect([game.outcome, game.winningCells.map(formatCell)]).toEqual(naiveVerdict(game.moves));
			}
		}),
		seeded,
	);
});

test('a drop leaves the game that it was given as it was', () => {
	const game = gameFrom('445566');
	const copy = structuredClone(game);
	expect(drop(game, 6).value.outcome).toBe('red');
	expect(game).toEqual(copy);
});

test.each([
	['', -1, 'no-such-column'],
	['', 7, 'no-such-column'],
	['', 1.5, 'no-such-column'],
	['', Number.NaN, 'no-such-column'],
	['111111', 0, 'column-full'],
	[redWins, 0, 'game-over'],
	[drawn, 0, 'game-over'],
])('after "%s", column %d is refused: %s', (moves, column, reason) => {
	expect(drop(gameFrom(moves), column)).toEqual({ok: false, reason});
});

test('yellow may start', () => {
	expect(moverOf(newGame({first: 'yellow'}))).toBe('yellow');
	expect(gameFrom(redWins, 'yellow').outcome).toBe('yellow');
	expect(rewind(gameFrom(redWins, 'yellow'), 3)).toEqual(gameFrom('445', 'yellow'));
});

test('discs stack up to the top row', () => {
	expect(lastDisc(newGame())).toBeUndefined();
	expect(landingRow(gameFrom('11'), 0)).toBe(2);
	const full = gameFrom('111111');
	expect(lastDisc(full)).toEqual({column: 0, row: 5});
	expect(legalColumns(full)).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a replay names the first illegal move', () => {
	const moves = parseMoves('21111111');
	expect(replay(moves).reason).toEqual({moveNumber: 8, column: 0, refusal: 'column-full'});
	expect(() => gameOf(moves)).toThrow('Move 8');
});

test('on any board, a game is won by the first run that is long enough, and by nothing else', () => {
	function hasRun({rules, cells}, colour) {
		const at = (column, row) => row >= 0 && row < rules.rows && cells[cellAt(column, row)];
		const steps = Array.from({length: rules.connect}, (_, step) => step);
		return cellsOf(rules).some(cell =>
			[
				[1, 0],
				[0, 1],
				[1, 1],
				[1, -1],
			].some(([across, up]) =>
				steps.every(step => at(columnOf(cell) + across * step, rowOf(cell) + up * step) === colour),
			),
		);
	}

	fc.assert(
		fc.property(gameOnAnyBoard, game => {
			const isFull = game.moves.length === game.rules.columns * game.rules.rows;
			const winner = colours.find(colour => hasRun(game, colour));
			expect(game.outcome).toBe(winner ?? (isFull ? 'draw' : 'open'));
			const before = rewind(game, game.moves.length - 1);
			expect(colours.filter(colour => hasRun(before, colour))).toEqual([]);
		}),
		seeded,
	);
});
