import fc from 'fast-check';
import {afterAll, expect, test} from 'vitest';
import {afterMoves} from '../../../source/coach/best-line.js';
import {positionOf} from '../../../source/engine/classic/position.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {Board} from '../../../source/engine/proofs/board.js';
import {setOf} from '../../../source/engine/proofs/column-set.js';
import {plannedMove} from '../../../source/engine/proofs/plan.js';
import {findProof, searchForProof} from '../../../source/engine/proofs/prove.js';
import {winningMethods} from '../../../source/engine/prover.js';
import {finish} from '../../../source/engine/search.js';
import {createWorkerEngine} from '../../../source/engine/worker/worker-engine.js';
import {cellAt, columnOf} from '../../../source/rules/board.js';
import {gameOf, landingRow, legalColumns, moverOf} from '../../../source/rules/game.js';
import {opponentOf} from '../../../source/rules/players.js';
import {landingCell, readyThreats} from '../../../source/rules/threats.js';
import {gameFrom, gameOnAnyBoard, seeded} from '../../support/games.js';
import {directory, solverWithBook} from '../built.js';
import {carefulGame} from './positions.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);
const solver = solverWithBook();

const readyColumns = (game, colour) => readyThreats(game, colour).map(columnOf);
const safeColumns = game =>
	legalColumns(game).filter(
		column => readyThreats(afterMoves(game, [column]), opponentOf(moverOf(game))).length === 0,
	);

test("the prover's board sees the threats that the rules see, after any undo", () => {
	fc.assert(
		fc.property(gameOnAnyBoard, game => {
			fc.pre(game.outcome === 'open');
			const board = new Board(game);
			for (const column of legalColumns(game)) {
				board.play(column);
				board.undo();
			}

			expect([board.open, board.wins, board.blocks, board.safe]).toEqual(
				[
					legalColumns(game),
					readyColumns(game, moverOf(game)),
					readyColumns(game, opponentOf(moverOf(game))),
					safeColumns(game),
				].map(setOf),
			);
		}),
		seeded,
	);
});

function expectForcing(start, line) {
	const attacker = moverOf(start);
	for (let at = 1; at < line.length; at += 2) {
		const game = afterMoves(start, line.slice(0, at));
		expect(readyColumns(game, opponentOf(attacker))).toEqual([]);
		expect(readyColumns(game, attacker)).toContain(line[at]);
	}
}

/** The move that follow-up's rule asks for, if it asks for one. */
function ruledColumns(game, pair) {
	const urgent = [moverOf(game), opponentOf(moverOf(game))].map(side => readyColumns(game, side));
	const last = game.moves.at(-1);
	const isFull = landingRow(game, last) === undefined;
	const taken = isFull ? cellAt(last, game.rules.rows - 1) : landingCell(game, last) - 1;
	const other = pair?.includes(taken) && pair.find(cell => !game.cells[cell]);
	if (typeof other === 'number') urgent.push([columnOf(other)]);
	return urgent.find(columns => columns.length > 0) ?? (isFull ? legalColumns(game) : [last]);
}

/** Plays the plan against a defender who is careful, or else random. */
function defend(start, {method, lead, pair, choices, finishes, line}, random, isCareful) {
	const owner = moverOf(start);
	const keepsRule = /^(|forced-|paired-|drawing-)follow-up$/.test(method);
	let game = start;
	for (let turn = 0; game.outcome === 'open'; turn++) {
		const column = plannedMove(new Board(game), choices);
		if (isCareful && turn < lead.length) expect(column).toBe(lead[turn]);
		if (keepsRule && turn >= lead.length) expect(ruledColumns(game, pair)).toContain(column);
		const cell = landingCell(game, column);
		game = afterMoves(game, [column]);
		if (isCareful && game.outcome === owner) expect(finishes).toContain(cell);
		if (game.outcome !== 'open') break;
		const careful = isCareful ? [safeColumns(game), readyColumns(game, owner)] : [];
		const replies = careful.find(columns => columns.length > 0) ?? legalColumns(game);
		game = afterMoves(game, [pick(replies, random)]);
	}

	expect(game.moves.length).toBeLessThanOrEqual(start.moves.length + line.length);
	return game.outcome;
}

test.each([...winningMethods, 'drawing-follow-up'] as const)(
	'every %s agrees with the solver, replays, and holds against any defence tried',
	method => {
		const isDraw = method === 'drawing-follow-up';
		let proofs = 0;
		for (let seed = 0; seed < 250; seed++) {
			const game = carefulGame(seed, 16 + (seed % 24));
			const proof = findProof(game, {methods: [method]});
			if (!proof) continue;
			proofs++;
			const {line, lead} = proof;
			const results = isDraw ? [moverOf(game), 'draw'] : [moverOf(game)];
			expect(finish(solver.reaches(positionOf(game.moves), line[0], isDraw ? 0 : 1))).toBe(true);
			expect(results).toContain(afterMoves(game, line).outcome);
			expectForcing(game, method === 'sequence' ? line : line.slice(0, 2 * lead.length - 1));
			const random = createRandom(seed);
			for (const isCareful of [true, true, false]) {
				expect(results).toContain(defend(game, proof, random, isCareful));
			}
		}

		expect(proofs).toBeGreaterThan(20);
	},
);

test('a sequence is the shortest, and starts only where the claim allows', () => {
	const lineOf = (moves, columns?) =>
		findProof(gameFrom(moves), {methods: ['sequence'], columns})?.line;
	expect(lineOf('4455')).toEqual([2, 1, 5]);
	expect(lineOf('4455', [5])).toEqual([5, 2, 6]);
	expect(lineOf('4455', [0])).toBeUndefined();
	expect(lineOf('445566')).toEqual([2]);
});

const slow = {...gameFrom('245'), claim: {methods: ['follow-up']}} as const;

test('a long proof comes in slices, and the worker gives the same one', async () => {
	expect([...searchForProof(slow, slow.claim)].length).toBeGreaterThan(1);
	const proof = findProof(slow, slow.claim);
	expect(proof?.method).toBe('follow-up');
	expect(await engine.prove(slow, slow.claim)).toEqual(proof);
});

test("proofs do not hold up an opponent's move, and can be cancelled", async () => {
	const leaving = new AbortController();
	const asked = Array.from({length: 10}, () => engine.prove(slow, slow.claim, leaving));
	await engine.chooseMove(gameOf([3]), {level: 'casual', seed: 1});
	leaving.abort();
	const ends = await Promise.allSettled(asked);
	expect(ends.filter(({status}) => status === 'rejected').length).toBeGreaterThan(5);
});
