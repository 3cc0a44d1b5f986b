// Plans: the picture offers their terms, and every move that the rule allows must then work.
import {columnOf} from '../../rules/board.js';
import {type Game, gameOf, moverOf} from '../../rules/game.js';
import {opponentOf} from '../../rules/players.js';
import type {Pair, Terms} from '../prover.js';
import {only} from './column-set.js';
import {holesOf, pictureOf} from './picture.js';
import {rulingOf} from './rule.js';
import {pairsOn} from './tactics.js';
import type {Test, Tree} from './tree.js';

function byRule(tree: Tree, terms: Terms): Test {
	const {board} = tree;
	const holds: Test = tree.everyReply({
		terms,
		answer() {
			const {columns} = rulingOf(board, terms);
			return (columns & ~board.safe) === 0 ? tree.everyMove(columns, holds) : null;
		},
	});
	return holds;
}

/** Which plans a test looks for. In a clear one, the picture shows no line of the defender's. */
export type PlanForm = {readonly hasPair: boolean; readonly isClear: boolean};

/** The terms worth trying with this pair. A person finds a plan by seeing its line in the picture. */
function termsFor(
	{board, isDrawEnough}: Tree,
	game: Game,
	pair: Pair | undefined,
	isClear: boolean,
): Terms[] {
	const {own, theirs} = pictureOf(game, opponentOf(moverOf(game)), pair);
	if (isClear !== (theirs.length === 0) || (own.length === 0 && !isDrawEnough)) return [];
	const odd = pair?.reduce((set, cell) => set ^ only(columnOf(cell)), board.odd) ?? board.odd;
	const needed = own.flatMap(line => holesOf(game, line)).map(columnOf);
	const keys = [...needed.filter(column => odd & only(column)), undefined, ...board.list(odd)];
	return [...new Set(keys)].map(key => ({key, pair}));
}

export function plan(tree: Tree, {hasPair, isClear}: PlanForm): Test {
	const tests = new Map<string, Test>();
	const termsByBoard = new Map<number | string, Terms[]>();

	function termsNow(): Terms[] {
		const {rules, moves} = tree.board.record;
		const game = gameOf(moves, {rules});
		const pairs = hasPair ? pairsOn(tree.board) : [undefined];
		return pairs.flatMap(pair => termsFor(tree, game, pair, isClear));
	}

	return () => {
		const offered = termsByBoard.get(tree.board.key) ?? termsNow();
		termsByBoard.set(tree.board.key, offered);
		for (const terms of offered) {
			const name = `${terms.key} ${terms.pair}`;
			const test = tests.get(name) ?? byRule(tree, terms);
			tests.set(name, test);
			const strategy = test();
			if (strategy) return strategy;
		}

		return null;
	};
}
