import {describe, expect, test} from 'vitest';
import {completenessOf, coverageOf} from '../../scripts/course/coverage.js';
import {courseFor} from '../../source/course/course.js';
import {createRandom, pickWeighted} from '../../source/engine/levels/random.js';
import {columnsOf} from '../../source/rules/board.js';
import {colours} from '../../source/rules/players.js';
import {standardRules} from '../../source/rules/rules.js';

/** The course's moves in one game. The last is undefined if the game leaves the course. */
function playGame(course, random) {
	const reply = weights =>
		pickWeighted(columnsOf(standardRules), column => weights[column], random);
	const moves = course.firstReplies.length > 0 ? [reply(course.firstReplies)] : [];
	const met = [];
	for (;;) {
		const move = course.lookUp(moves);
		met.push(move);
		if (!move || move.replies.length === 0) return met;
		moves.push(move.column, reply(move.replies));
	}
}

describe.each(colours)('for %s', colour => {
	const course = courseFor(colour);
	const random = createRandom(1);
	const games = Array.from({length: 4000}, () => playGame(course, random));
	const shareOf = isCounted => games.filter(isCounted).length / games.length;

	test('knowing nothing covers no games, and knowing everything covers all', () => {
		expect(coverageOf(colour, () => false)).toBe(0);
		expect(coverageOf(colour, () => true)).toBe(1);
	});

	test('the coverage is what random games give', () => {
		const toRemember = course.rows().filter(({kind}) => kind === 'remember');
		const known = new Set(toRemember.slice(0, 40).map(({id}) => id));
		const share = shareOf(met =>
			met.every(move => move?.kind !== 'remember' || known.has(move.id)),
		);
		expect(Math.abs(coverageOf(colour, ({id}) => known.has(id)) - share)).toBeLessThan(0.025);
	});

	test('so is the share of games that reach an ending', () => {
		expect(Math.abs(completenessOf(colour) - shareOf(met => met.at(-1)))).toBeLessThan(0.025);
	});
});

test('only Red’s course is complete', () => {
	expect(completenessOf('red')).toBe(1);
	expect(completenessOf('yellow')).toBeLessThan(1);
});
