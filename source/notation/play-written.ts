// Holds what was written to the rules.

import {cellAt} from '../rules/board.js';
import {
	type Discs,
	type DropRefusal,
	drop,
	type Game,
	gameOf,
	lastDisc,
	type Moves,
	newGame,
} from '../rules/game.js';
import {type Colour, colourNames, opponentOf} from '../rules/players.js';
import {accept, type Result, refuse} from '../rules/result.js';
import type {Rules} from '../rules/rules.js';
import {quote} from '../text/printable.js';
import {type BoardRefusal, discsOf, gameOfCells} from './boards/game-of-cells.js';
import {misnumbered, numberingOf} from './games/numbers.js';
import {columnLetters, formatCell} from './moves.js';
import type {Reading} from './reading.js';
import type {Statements} from './statements.js';
import {isBlank, movesIn, type Tokens} from './tokens.js';
import {
	type Attempt,
	missing,
	refuseAt,
	type Setting,
	severalGames,
	type WrittenGame,
} from './written.js';

/** How a game names its columns and numbers its moves. Its side lines do the same. */
type Style = {
	readonly firstDigit: number;
	readonly isInDigits: boolean;
	numberDue(discs: number): number;
};

type Branch = {readonly from: Game; readonly moves: Tokens};

function explain(refusal: DropRefusal, column: string, {columns}: Rules): string {
	if (refusal === 'game-over') return 'the game was over';
	if (refusal === 'column-full') return `column ${column} is full`;
	const none = `there is no column ${column}`;
	if (column === '0')
		return `${none}; add --zero-based if the columns run from 0 to ${columns - 1}`;
	return /[89hi]/i.test(column)
		? `${none}; for a wider board, give its size, as in --board 9x7`
		: none;
}

function playMove(game: Game, move: string, style: Style): Result<Game, string> {
	const {columns} = game.rules;
	if (!/^(?:\d|[a-z]\d?)$/i.test(move))
		return refuse(
			`${quote(move)} is not a column; use 1-${columns} or a-${columnLetters[columns - 1]}`,
		);
	const [column = '', row] = move;
	if (/\d/.test(column) !== style.isInDigits)
		return refuse('digits and letters are mixed; name every column the same way');
	const dropped = drop(
		game,
		style.isInDigits
			? Number(column) - style.firstDigit
			: columnLetters.indexOf(column.toLowerCase()),
	);
	if (!dropped.ok) return refuse(explain(dropped.reason, column, game.rules));
	const landed = lastDisc(dropped.value);
	return landed && row && Number(row) !== landed.row + 1
		? refuse(`the disc would land on ${formatCell(cellAt(landed.column, landed.row))}, not ${move}`)
		: dropped;
}

/** Gives the game at the end of a line, and the side lines that leave it. */
function playBranch(
	{from, moves}: Branch,
	style: Style,
): Attempt<{game: Game; branches: Branch[]}> {
	let game = from;
	const branches: Branch[] = [];
	for (const token of moves.slice(0, moves.findLastIndex(move => !isBlank(move)) + 1)) {
		const discs = game.moves.length;
		const refusal = isBlank(token)
			? missing(token.line, discs + 1)
			: misnumbered(token, style.numberDue(discs), discs + 1);
		if (refusal) return refuse(refusal);
		let before = game;
		for (const move of movesIn(token)) {
			const played = playMove(game, move, style);
			if (!played.ok) return refuseAt(token.line, played.reason, game.moves.length + 1);
			[before, game] = [game, played.value];
		}

		for (const moves of token.variations ?? []) branches.push({from: before, moves});
	}

	return accept({game, branches});
}

/** Side lines may be nested deeper than calls can be, so they wait on a stack. */
function playVariations(branches: readonly Branch[], style: Style): Attempt<Moves[]> {
	const variations: Moves[] = [];
	const waiting = branches.toReversed();
	for (let branch = waiting.pop(); branch; branch = waiting.pop()) {
		const played = playBranch(branch, style);
		if (!played.ok)
			return refuse({...played.reason, message: `in the brackets, ${played.reason.message}`});
		variations.push(played.value.game.moves);
		waiting.push(...played.value.branches.toReversed());
	}

	return accept(variations);
}

export function playGame(
	written: WrittenGame,
	options: Setting,
	stated?: Statements,
): Attempt<Reading> {
	const {moves, doubt, winner, ending} = written;
	const {rules} = options;
	const given = options.first ?? written.first ?? stated?.first;
	const style = {
		firstDigit: options.zeroBased && !written.isOurs ? 0 : 1,
		isInDigits: /^\d/.test(moves[0]?.text ?? ''),
		numberDue: numberingOf(moves),
	};
	if (stated?.fromZero && style.isInDigits && !options.zeroBased && !written.isOurs) {
		const cure = 'add --zero-based if its first column is 0, or remove those words if not';
		return refuse({message: `the text says ${quote(stated.fromZero)}; ${cure}`});
	}

	const played = playBranch({from: newGame({rules, first: given}), moves}, style);
	if (!played.ok) return played;
	let {game} = played.value;
	if (doubt && game.outcome === 'open') return refuse(doubt);
	const variations = playVariations(played.value.branches, style);
	if (!variations.ok) return variations;
	// JSON may name its winner, and not who began.
	if (!given && winner && game.outcome === opponentOf(winner))
		game = gameOf(game.moves, {rules, first: 'yellow'});

	return accept({
		game,
		// Undo may have gone back into the moves that were set up.
		setUp: Math.min(written.setUp ?? stated?.setUp ?? 0, game.moves.length),
		ending: game.outcome === 'open' ? ending : undefined,
		...(variations.value.length > 0 && {variations: variations.value}),
	});
}

/** A text may tell its game more than once, but never two games. */
export function playTellings(
	tellings: readonly Attempt<WrittenGame>[],
	options: Setting,
	stated: Statements,
): Attempt<Reading> | undefined {
	let agreed: Reading | undefined;
	for (const written of tellings) {
		if (!written.ok) return written;
		const played = playGame(written.value, options, stated);
		if (!played.ok) return played;
		agreed = {...played.value, ...agreed};
		const isSame = `${agreed.game.moves}` === `${played.value.game.moves}`;
		if (!isSame) return refuseAt(written.value.moves[0]?.line, severalGames);
	}

	return agreed && accept(agreed);
}

function cureFor(refusal: BoardRefusal): string {
	if (refusal.kind === 'other-first') return `use --first ${refusal.first}`;
	if (refusal.kind === 'floating') return 'draw the top row first, and leave no gaps';
	if (refusal.kind === 'too-hard') return 'give the moves instead';
	return refusal.kind === 'counts' ? 'look for a missing disc' : 'check the colours';
}

function playCells(discs: Discs, first?: Colour, mover?: Colour): Result<Game, string> {
	const isEven = discsOf(discs, 'red') === discsOf(discs, 'yellow');
	const found = gameOfCells(discs, first ?? (mover && (isEven ? mover : opponentOf(mover))));
	if (found.ok) return found;
	if (found.reason.kind === 'other-first' && !first && mover) {
		return refuse(`it cannot be ${colourNames[mover]}'s move on this board; check the discs`);
	}

	return refuse(`${found.reason.message}; ${cureFor(found.reason)}`);
}

/** Of the boards that a drawing could show, a game must reach just one. */
export function playBoard(
	meanings: readonly Discs[],
	first?: Colour,
	mover?: Colour,
): Result<Reading, string> {
	const tried = meanings.map(discs => playCells(discs, first, mover));
	const [played = tried[0], second] = tried.filter(({ok}) => ok);
	if (!played || second)
		return refuse('it is unclear which symbol is which; use R, Y and a full stop');
	return played.ok ? accept({game: played.value, setUp: played.value.moves.length}) : played;
}
