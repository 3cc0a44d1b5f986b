// What moves on a board, a frame at a time. The game has already changed: nothing waits for these.
import {type Game, lastDisc} from '../../../rules/game.js';
import {areSameRules} from '../../../rules/rules.js';

export type Motion =
	/** The newest disc is passing a row. */
	| {readonly kind: 'falling'; readonly row: number}
	/** So many discs of the winning line are lit. */
	| {readonly kind: 'lighting'; readonly lit: number}
	/** A band of stars in the match winner's colour crosses the empty holes, from the bottom left. */
	| {readonly kind: 'sweeping'; readonly front: number}
	/** The last game's discs have dropped by so many rows. */
	| {readonly kind: 'emptying'; readonly game: Game; readonly rows: number};

/** `time` is in milliseconds. */
export type Step = {readonly motion: Motion; readonly time: number};

/** What a board shows. Only a match's board knows more than its game. */
export type Scene = {
	readonly game: Game;
	readonly gameId?: number | undefined;
	readonly endsMatch?: boolean | undefined;
};

/** In diagonals. */
export const bandWidth: number = 3;

/** Milliseconds in each row from the top: a disc gathers speed. */
const rowTimes: readonly number[] = [55, 45, 36, 30, 26, 23, 21, 19];
const times = {lighting: 110, wholeLine: 350, sweeping: 55} as const;

function stepsOf(length: number, stepAt: (index: number) => Step): Step[] {
	return Array.from({length}, (_, index) => stepAt(index));
}

function falling(game: Game): Step[] {
	const top = game.rules.rows - 1;
	return stepsOf(top - (lastDisc(game)?.row ?? top), index => ({
		motion: {kind: 'falling', row: top - index},
		time: rowTimes[index] ?? 0,
	}));
}

function lighting({winningCells: {length}}: Game): Step[] {
	return stepsOf(length, index => ({
		motion: {kind: 'lighting', lit: index + 1},
		time: index === length - 1 ? times.wholeLine : times.lighting,
	}));
}

function sweeping({rules: {columns, rows}}: Game): Step[] {
	return stepsOf(columns + rows + bandWidth - 2, front => ({
		motion: {kind: 'sweeping', front},
		time: times.sweeping,
	}));
}

/** A boardful moves at half the speed of one disc, or the eye would miss it. */
function emptying(game: Game): Step[] {
	return stepsOf(game.moves.length > 0 ? game.rules.rows - 1 : 0, index => ({
		motion: {kind: 'emptying', game, rows: index + 1},
		time: 2 * (rowTimes[index] ?? 0),
	}));
}

function isNextMove(before: Game, after: Game): boolean {
	return (
		after.moves.length === before.moves.length + 1 &&
		before.moves.every((column, index) => after.moves[index] === column)
	);
}

export function stepsBetween(before: Scene, {game, gameId, endsMatch}: Scene): Step[] {
	if (!areSameRules(before.game.rules, game.rules)) return [];
	if (gameId !== before.gameId) return game.moves.length === 0 ? emptying(before.game) : [];
	if (!isNextMove(before.game, game)) return [];
	return [...falling(game), ...lighting(game), ...(endsMatch ? sweeping(game) : [])];
}
