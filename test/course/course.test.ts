import {describe, expect, test} from 'vitest';
import {passesExam} from '../../scripts/course/by-words.js';
import {defectsOfMove, defectsOfShape} from '../../scripts/course/defects.js';
import {engine} from '../../scripts/harness/engine.js';
import {branchesOf, firstBranches} from '../../source/course/branches.js';
import {courseFor, isSameMove, positionId} from '../../source/course/course.js';
import {keyOf, mirrorColumn} from '../../source/course/position-id.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';
import {colours} from '../../source/rules/players.js';

const countOf = (colour, isWanted) =>
	courseFor(colour)
		.rows()
		.filter(({kind}) => isWanted(kind)).length;

describe.each(colours)('the course for %s', colour => {
	const course = courseFor(colour);
	const rows = course.rows();

	test('is well formed, and has every answer that it must', () => {
		expect(defectsOfShape(course, colour)).toEqual([]);
	});

	test('keeps the result and proves its endings, in a sample of each kind', async () => {
		const random = createRandom(1);
		for (const kind of new Set(rows.map(row => row.kind))) {
			const ofKind = rows.filter(row => row.kind === kind);
			for (let count = 0; count < 6; count++) {
				expect(await defectsOfMove(engine, colour, pick(ofKind, random))).toEqual([]);
			}
		}
	});

	test('mirrors the column and the replies to suit the moves', () => {
		for (const {moves, ...move} of rows.slice(0, 600)) {
			expect(course.lookUp(moves)).toEqual(move);
			const mirrored = moves.map(mirrorColumn);
			const {column, replies} = course.lookUp(mirrored);
			expect(isSameMove(mirrored, column, mirrorColumn(move.column))).toBe(true);
			const isSymmetrical = keyOf(mirrored) === keyOf(moves);
			expect(replies).toEqual(isSymmetrical ? move.replies : move.replies.toReversed());
		}
	});

	test('has frequencies that follow from the weights', () => {
		const sums = new Map();
		const add = (branches, frequency) => {
			for (const {moves, chance} of branches) {
				const id = positionId(moves);
				sums.set(id, (sums.get(id) ?? 0) + frequency * chance);
			}
		};
		add(firstBranches(course.firstReplies), 1);
		for (const row of rows) add(branchesOf(row), row.frequency);
		for (const {id, frequency} of rows) expect(sums.get(id) / frequency).toBeCloseTo(1, 1);
	});

	test('puts a row after a rarer one only if it had to wait for its parent', () => {
		const outOfOrder = rows.filter((row, place) => {
			const before = rows[place - 1];
			if (!before || row.frequency <= before.frequency) return false;
			return positionId(row.moves.slice(0, -2)) !== before.id;
		});
		expect(outOfOrder).toEqual([]);
	});
});

test('a position outside the course has no answer', () => {
	expect(courseFor('red').lookUp(parseMoves('11'))).toBeUndefined();
	expect(courseFor('red').lookUp(parseMoves('4'))).toBeUndefined();
	expect(courseFor('yellow').lookUp([])).toBeUndefined();
});

test('Red’s course has at most 600 moves to remember', () => {
	expect(countOf('red', kind => kind === 'remember')).toBeLessThanOrEqual(600);
});

test.each([1, 2])(
	'a player who knows only the moves and the words passes the exam (%i)',
	async seed => {
		expect(await passesExam(engine, seed)).toBe(true);
	},
);

test('Yellow wins after 1, 2, 6 or 7, and draws after 3 or 5', async () => {
	const results = [];
	for (const first of [0, 1, 2, 3, 4, 5, 6]) {
		const {column} = courseFor('yellow').lookUp([first]);
		results.push(Math.sign(0 - (await engine.score(gameOf([first, column])))));
	}

	expect(results).toEqual([1, 1, 0, -1, 0, 1, 1]);
});
