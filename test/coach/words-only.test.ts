// Every form of advice, read by a player who knows only its words.
import {expect, test} from 'vitest';
import {engine} from '../../scripts/harness/engine.js';
import {findFailure} from '../../scripts/words-only/find-failure.js';
import {Grid} from '../../scripts/words-only/grid.js';
import {readAdvice} from '../../scripts/words-only/read-advice.js';
import {afterMoves} from '../../source/coach/best-line.js';
import {bestMove} from '../../source/coach/merit.js';
import {explainMerit} from '../../source/coach/merit-words.js';
import {planOf} from '../../source/coach/plan.js';
import {describeProof} from '../../source/coach/proof-words.js';
import {explainReason} from '../../source/coach/reason-words.js';
import {reviewMove} from '../../source/coach/review.js';
import {phrasesFor} from '../../source/coach/voice.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import {winningMethods} from '../../source/engine/prover.js';
import {formatRecord} from '../../source/notation/moves.js';
import {planInWords} from '../../source/plain/remark-words.js';
import {legalColumns, moverOf} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';
import {carefulGame} from '../engine/proofs/positions.js';
import {boardOf, gameFrom} from '../support/games.js';

const gridOf = ({rules, moves}) => new Grid(rules, moves);

/** A ruled plan's words include those that its key, or typing `plan`, gives. */
function adviceIn(text, plan, game) {
	return readAdvice(plan?.kind === 'ruled' ? `${text} ${planInWords(plan)}` : text, moverOf(game));
}

function adviceFor(game, proof) {
	const text = describeProof(`column ${proof.line[0] + 1}`, game, proof, phrasesFor({}));
	return adviceIn(text, proof.method === 'sequence' ? undefined : planOf(game, proof), game);
}

test.each([
	[standardRules, 18, 70],
	[boardOf(5, 5, 4), 8, 60],
	[boardOf(6, 5, 3), 4, 30],
	[boardOf(8, 7, 4), 34, 60],
	[boardOf(7, 6, 5), 26, 20],
])('on %j, each told proof holds for every move that its words allow', (rules, discs, seeds) => {
	const forms = new Set();
	for (let seed = 0; seed < seeds; seed++) {
		const game = carefulGame(seed, discs + (seed % 14), rules);
		for (const method of ['sequence', 'plan', 'short-trap', 'drawing-plan']) {
			const proof = findProof(game, {methods: [method]});
			if (!proof || proof.line.length === 1) continue;
			expect(findFailure(gridOf(game), adviceFor(game, proof)), formatRecord(game)).toBeUndefined();
			forms.add([method, proof.lead.length > 1, proof.key !== undefined, !!proof.pair].join());
		}
	}

	expect(forms.size).toBeGreaterThanOrEqual(rules === standardRules ? 12 : 3);
});

test.each([...winningMethods.slice(1), 'drawing-follow-up'])(
	'the words for a %s give no move beyond its lead',
	method => {
		const proofs = Array.from({length: 40}, (_, seed) => carefulGame(seed, 20 + (seed % 12)))
			.map(game => ({game, proof: findProof(game, {methods: [method]})}))
			.filter(({proof}) => proof);
		expect(proofs.length).toBeGreaterThan(2);
		for (const {game, proof} of proofs) {
			const {named, steps} = adviceFor(game, proof);
			expect([named, steps]).toEqual([proof.lead.slice(0, named.length), []]);
		}
	},
);

test.each(['44436565', '444446616354', '4444355545122', '45252555'])(
	'after %s, the best move comes with words that hold, or that promise no way',
	async digits => {
		const game = gameFrom(digits);
		const {text, plan} = explainMerit(await bestMove(engine, game));
		if (plan?.kind === 'ruled')
			expect(findFailure(gridOf(game), adviceIn(text, plan, game))).toBeUndefined();
		else expect(text).toMatch(/can then win, mostly by|lets \w+ force a win/);
	},
);

test('a mistake that allows a plan is explained by one that holds', async () => {
	let plans = 0;
	for (let seed = 0; seed < 40; seed++) {
		const game = carefulGame(seed, 18 + (seed % 8));
		for (const column of legalColumns(game)) {
			const {reason} = await reviewMove(engine, game, column);
			const {plan} = reason ? explainReason(reason) : {};
			if (plan?.kind !== 'ruled') continue;
			const start = reason.kind.startsWith('missed-') ? game : afterMoves(game, [column]);
			const advice = {...readAdvice(planInWords(plan), moverOf(start)), goal: plan.goal};
			expect(findFailure(gridOf(start), advice), formatRecord(start)).toBeUndefined();
			plans++;
		}
	}

	expect(plans).toBeGreaterThan(10);
});

test('the player finds out words that leave something unsaid', () => {
	const game = gameFrom('44436565');
	const words = "Column 6 makes sure of a win. Make four. Play on top of Yellow's last disc.";
	expect(findFailure(gridOf(game), readAdvice(words, 'red'))).toBeDefined();
	expect(() => readAdvice('From then on, Red plays on top.', 'red')).toThrow('cannot read');
});
