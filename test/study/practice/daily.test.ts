import {expect, test} from 'vitest';
import {servicesWith} from '../../../scripts/harness/services.js';
import {givePuzzles} from '../../../source/study/practice/give-puzzles.js';
import {calendarOf} from '../../../source/study/progress/days.js';

/** Solves the daily puzzle at each time in January, and gives its title and the streak. */
function solveAt(...times) {
	const {progress} = servicesWith({});
	return times.map(time => {
		const calendar = calendarOf(
			() => 'UTC',
			() => new Date(`2030-01-${time}Z`),
		);
		const task = givePuzzles(servicesWith({progress, ...calendar}), {kind: 'daily'}).next().value;
		task.onChange({status: 'solved'});
		return {title: task.title, days: Number(/\d+/.exec(task.describeEnd().at(-1)))};
	});
}

test.each([
	['a late night belongs to its evening', ['01T12:00', '03T01:00', '03T12:00'], [1, 2, 3]],
	[
		'a puzzle solved early still counts for its date',
		['01T23:50', '02T00:05', '03T12:00'],
		[1, 1, 3],
	],
	['a day that is missed ends the streak', ['01T12:00', '03T04:00'], [1, 1]],
])('%s', (_, times, days) => {
	expect(solveAt(...times).map(solved => solved.days)).toEqual(days);
});

test('the puzzle itself changes at midnight', () => {
	const [evening, night, noon] = solveAt('01T23:50', '02T00:05', '02T12:00').map(
		({title}) => title,
	);
	expect([night === evening, night]).toEqual([false, noon]);
});
