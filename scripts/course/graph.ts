// The winning positions that the search has met, each once, and what it knows of them so far.

import {keyOf, mirrorColumn, positionId} from '../../source/course/position-id.js';
import type {CourseKind} from '../../source/course/row.js';
import {type Plan, taughtMethods} from '../../source/engine/prover.js';
import type {Moves} from '../../source/rules/game.js';
import {costToRemember} from './costs.js';
import {type Ending, safeColumns} from './endings.js';
import {guessForOption, guessForPosition} from './guess.js';
import type {Oracle} from './oracle.js';

/** A winning move. */
export type Option = {
	readonly column: number;
	readonly cost: number;
	readonly plan?: Plan | undefined;
	/** Of the cost of all that follows it. */
	readonly guess: number;
	/** Undefined until it is expanded. Replies that lose at once are left out: they cost nothing. */
	children: readonly Position[] | undefined;
};

/** The winner is to move, and has no win in one. */
export type Position = {
	readonly moves: Moves;
	/** Undefined until it is examined, and until then it has no options, and only a guess. */
	kind: CourseKind | undefined;
	guess: number;
	options: readonly Option[];
	/** The option that the strategy takes, while `uses` is above 0. */
	chosen: Option | undefined;
	/** How many of the strategy's moves lead here. */
	uses: number;
};

/** Of a board and its mirror image, always the same one, so that both get the same answers. */
function oriented(moves: Moves): Moves {
	const mirrored = moves.map(mirrorColumn);
	return keyOf(moves) <= keyOf(mirrored) ? moves : mirrored;
}

function endWith(position: Position, {kind, ...option}: Ending): void {
	position.kind = kind;
	position.options = [{...option, guess: 0, children: []}];
}

export class Graph {
	readonly #oracle: Oracle;
	readonly #positions = new Map<string, Position>();

	constructor(oracle: Oracle) {
		this.#oracle = oracle;
	}

	get size(): number {
		return this.#positions.size;
	}

	/** Adds it, if it is new. */
	positionAt(moves: Moves): Position {
		const id = positionId(moves);
		const position = this.#positions.get(id) ?? this.#create(oriented(moves));
		this.#positions.set(id, position);
		return position;
	}

	examine(position: Position): void {
		const {moves} = position;
		const columns = this.#oracle.winningColumns(moves);
		const ending = this.#oracle.ending(moves, taughtMethods.win, columns);
		if (ending) {
			endWith(position, ending);
			return;
		}

		position.kind = 'remember';
		position.options = columns.map(column => ({
			column,
			cost: costToRemember(moves, column),
			guess: guessForOption(moves.length, this.#oracle.scoreColumn(moves, column)),
			children: undefined,
		}));
	}

	expand({moves}: Position, option: Option): void {
		const after = [...moves, option.column];
		const children = safeColumns(after).map(reply => this.positionAt([...after, reply]));
		option.children = [...new Set(children)];
	}

	#create(moves: Moves): Position {
		const position: Position = {
			moves,
			kind: undefined,
			guess: 0,
			options: [],
			chosen: undefined,
			uses: 0,
		};
		const safe = safeColumns(moves);
		const [first] = safe;
		if (first !== undefined && safe.length === 1) {
			const guess = guessForOption(moves.length, this.#oracle.score(moves));
			const option = {column: first, cost: 0, guess, children: undefined};
			return {...position, kind: 'forced', options: [option]};
		}

		// A short chain is quick to look for, and no ending is easier.
		const ending = this.#oracle.ending(moves, ['sequence'], safe);
		if (ending?.cost === 0) endWith(position, ending);
		else position.guess = guessForPosition(moves.length, this.#oracle.score(moves));
		return position;
	}
}
