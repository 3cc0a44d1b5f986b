import fc from 'fast-check';
import {expect, test} from 'vitest';
import {dayOf} from '../../../source/study/progress/days.js';
import {parseProgress} from '../../../source/study/progress/parse-progress.js';
import {noProgress, ratingOf, reduceProgress} from '../../../source/study/progress/progress.js';
import {streakOn} from '../../../source/study/progress/streak.js';

const after = events => events.reduce(reduceProgress, noProgress);
const go = (result, id = 'a', difficulty = 800) => ({type: 'puzzle', id, difficulty, result});
const streakAfter = (days, today) =>
	streakOn(after(days.map(day => ({type: 'daily', day}))).streaks, today);

test.each([
	[['solved'], [860], 'solved'],
	[['failed'], [740], 'failed'],
	[['nudged'], [], 'failed'],
	[['nudged', 'solved'], [], 'solved'],
	[['nudged', 'failed'], [], 'failed'],
	[['failed', 'failed', 'solved'], [740], 'solved'],
	[['solved', 'solved', 'failed'], [860], 'solved'],
])('only a first unaided attempt is rated: %j', (results, ratings, list) => {
	expect(after(results.map(result => go(result)))).toEqual({...noProgress, ratings, [list]: ['a']});
});

test('the rating finds the hardest difficulty that a player solves', () => {
	let progress = noProgress;
	for (let id = 0; id < 40; id++) {
		const difficulty = ratingOf(progress);
		const result = difficulty <= 1600 ? 'solved' : 'failed';
		progress = reduceProgress(progress, go(result, String(id), difficulty));
	}

	expect(Math.abs(ratingOf(progress) - 1600)).toBeLessThan(30);
});

test.each([
	['runs over a month’s end', ['2028-02-28', '2028-02-29', '2028-03-01'], '2028-03-01', 3],
	['lives until tomorrow', ['2026-12-30', '2026-12-31'], '2027-01-01', 2],
	['ends with a missed day', ['2026-03-01', '2026-03-02'], '2026-03-04', 0],
	['counts a day once', ['2026-03-01', '2026-03-01'], '2026-03-01', 1],
	['outlasts a jump ahead', ['2026-03-01', '2031-01-01', '2026-03-02'], '2026-03-02', 2],
	['outlasts a jump back', ['2026-03-01', '1970-01-01', '2026-03-02'], '2026-03-02', 2],
	['counts a day that is ahead only once it comes', ['2026-03-01', '2026-03-02'], '2026-03-01', 1],
	['outlasts flying west', ['2026-03-01', '2026-03-02', '2026-03-01'], '2026-03-02', 2],
	['is not lent to the past', ['2026-03-01', '2026-03-02'], '2026-02-28', 0],
	['joins up', ['2026-03-03', '2026-03-01', '2026-03-02'], '2026-03-03', 3],
])('a streak %s', (_, days, today, length) => {
	expect(streakAfter(days, today)).toBe(length);
});

test('a day is the local calendar’s', () => {
	expect([dayOf(new Date(2026, 2, 29, 0, 1)), dayOf(new Date(2026, 2, 29, 23, 59))]).toEqual([
		'2026-03-29',
		'2026-03-29',
	]);
});

test('any progress survives JSON, and lists a puzzle once', () => {
	const id = fc.constantFrom('a', 'b', 'c', 'd');
	const event = fc.oneof(
		fc.record({type: fc.constant('lesson'), id}),
		fc.record({type: fc.constant('practised'), fingerprint: id}),
		fc.nat(60).map(day => ({type: 'daily', day: dayOf(new Date(2026, 0, day))})),
		fc
			.tuple(fc.constantFrom('solved', 'failed', 'nudged'), id, fc.nat(3000))
			.map(each => go(...each)),
	);
	fc.assert(
		fc.property(fc.array(event, {size: 'medium'}), events => {
			const progress = after(events);
			const tried = [...progress.solved, ...progress.failed];
			expect(parseProgress(JSON.parse(JSON.stringify(progress))).value).toEqual(progress);
			expect(new Set(tried).size).toBe(tried.length);
		}),
		{seed: 1},
	);
});

test('progress stays small however long one plays', () => {
	const events = Array.from({length: 2500}, (_, n) => [
		go('solved', String(n)),
		{type: 'daily', day: dayOf(new Date(2026, 0, n * 2))},
	]);
	const full = {...noProgress, practised: Array(50_000).fill('00000000')};
	const {ratings, streaks} = after(events.flat());
	const {practised} = reduceProgress(full, {type: 'practised', fingerprint: 'new'});
	expect([ratings.length, streaks.length, practised.length]).toEqual([100, 20, 50_000]);
	expect(JSON.stringify(practised, undefined, '\t\t').length).toBeLessThan(800_000);
});
