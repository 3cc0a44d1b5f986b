import {expect, test} from 'vitest';
import {afterMoves} from '../../../source/coach/best-line.js';
import {showProof} from '../../../source/coach/proof-words.js';
import {createRandom, pick} from '../../../source/engine/levels/random.js';
import {columnOf} from '../../../source/rules/board.js';
import {gameOf, legalColumns} from '../../../source/rules/game.js';
import {readyThreats} from '../../../source/rules/threats.js';
import {courseFor} from '../../../source/study/course/course.js';
import {remindOfPlan} from '../../../source/study/training/ending-words.js';
import {engine} from './pupil.js';

/** What someone plays who does just what the words say. */
function obey(words, board) {
	const named = /(?:Play|goes on with) column (\d)/.exec(words);
	if (named) return named[1] - 1;
	const [urgent] = ['red', 'yellow'].flatMap(colour => readyThreats(board, colour));
	if (urgent !== undefined) return columnOf(urgent);
	const last = board.moves.at(-1);
	const pair =
		/columns (\d) and (\d) are a pair/
			.exec(words)
			?.slice(1)
			.map(digit => digit - 1) ?? [];
	return pair.includes(last) ? pair.find(column => column !== last) : last;
}

test.each(['follow-up', 'forced-follow-up', 'paired-follow-up'])(
	'whoever does as the reminders say wins a %s',
	async method => {
		const random = createRandom(1);
		for (const {moves, column} of courseFor('red')
			.rows()
			.filter(({kind}) => kind === method)
			.slice(0, 20)) {
			const proof = await engine.prove(gameOf(moves), {methods: [method], columns: [column]});
			let game = gameOf([...moves, column]);
			for (let made = 1; game.outcome === 'open'; made++) {
				const isSafe = reply => readyThreats(afterMoves(game, [reply]), 'red').length === 0;
				const safe = legalColumns(game).filter(isSafe);
				game = afterMoves(game, [pick(safe.length > 0 ? safe : legalColumns(game), random)]);
				if (game.outcome === 'open')
					game = afterMoves(game, [obey(remindOfPlan(proof, game, made), game)]);
			}

			expect(game.outcome, game.moves.join('')).toBe('red');
		}
	},
);

test('the two holes of a pair are marked on the board', async () => {
	const {moves, column} = courseFor('red')
		.rows()
		.find(({kind}) => kind === 'paired-follow-up');
	const proof = await engine.prove(gameOf(moves), {
		methods: ['paired-follow-up'],
		columns: [column],
	});
	const {marks} = showProof(gameOf(moves), proof);
	expect(marks.filter(({kind}) => kind === 'pair').map(({cell}) => cell)).toEqual(proof.pair);
});
