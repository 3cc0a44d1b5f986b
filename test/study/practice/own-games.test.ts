import {expect, test} from 'vitest';
import {twoHumans} from '../../../source/match/match.js';
import {standardRules} from '../../../source/rules/rules.js';
import {describeCauses, findCauses} from '../../../source/study/practice/costliest.js';
import {levelToSuggest} from '../../../source/study/practice/next-level.js';
import {findOwnMistake} from '../../../source/study/practice/own-mistakes.js';
import {mistakeTask} from '../../../source/study/practice/puzzle-task.js';
import {startTrial, tryMove} from '../../../source/study/trial.js';
import {drawn} from '../../support/games.js';
import {doubled, engine, played, studentWith, unblocked} from './student.js';

async function mine(student) {
	const found = await findOwnMistake(student, {});
	return found.ok ? {ok: true, value: mistakeTask(student, found.value)} : found;
}

test('own mistakes come newest first, and once each', async () => {
	const student = studentWith([played(unblocked), played(unblocked), played(doubled)]);
	const titles = [];
	for (let found = await mine(student); found.ok; found = await mine(student)) {
		titles.push(found.value.title);
		found.value.onChange({status: 'shown'});
	}

	expect(titles.at(0)).toBe('Your game, move 6');
	expect(titles.at(-1)).toBe('Your game, move 4');
	expect(titles.filter(title => title.endsWith('6'))).toHaveLength(1);
	expect(student.progress.getState().ratings).toEqual([]);
});

test('any move that does the job is right', async () => {
	const seats = {red: 'club', yellow: 'human'};
	const {exercise} = (await mine(studentWith([played(doubled, {seats})]))).value;
	const statuses = [];
	for (const column of [2, 5, 4]) {
		statuses.push((await tryMove(engine, startTrial(exercise), column)).status);
	}

	expect(statuses).toEqual(['solved', 'solved', 'wrong']);
});

test.each([
	['no games', []],
	['made-up moves', [played(unblocked, {setUp: 6})]],
	['moves that were given', [played(unblocked, {given: 6, aids: ['position']})]],
	['an older save from a given position', [played(unblocked, {aids: ['position']})]],
	[
		'the moves of a friend over SSH',
		[played(unblocked, {seats: twoHumans, ownColour: 'red', given: 5})],
	],
	['the computer’s moves', [played(unblocked, {seats: {red: 'club', yellow: 'beginner'}})]],
	['the game in play', [played(unblocked.slice(0, -1))]],
])('with only %s, it says how to get some', async (_, games) => {
	expect((await mine(studentWith(games))).reason).toContain('Finish a game');
});

test('no game is read beyond the one that has the mistake', async () => {
	function* games() {
		yield played(unblocked);
		throw new Error('It read on.');
	}

	expect((await mine(studentWith(games()))).ok).toBe(true);
});

test('the costliest mistake is counted over the player’s own losses', async () => {
	const won = played(doubled, {seats: {red: 'human', yellow: 'club'}});
	const games = [played(doubled), won, played(unblocked), played(drawn), played(unblocked)];
	expect(describeCauses(await findCauses(studentWith(games)))).toBe(
		'You often lose by not blocking a threat: 2 of your last 3 losses.',
	);
});

const atOneKeyboard = {seats: twoHumans, names: {yellow: 'Bob'}};

test('where two people played, a mistake is said to be whose it is', async () => {
	const {title, exercise} = (await mine(studentWith([played(unblocked, atOneKeyboard)]))).value;
	expect([title, exercise.prompt]).toEqual([
		'Move 6, by Bob',
		'Yellow to move and block Red. Bob played column 1. Find a better move.',
	]);
	const given = played(doubled, {given: 7});
	const games = [played(unblocked, atOneKeyboard), given, played(doubled)];
	expect(describeCauses(await findCauses(studentWith(games)))).toBe(
		'You lost a recent game to a chain of threats. ' +
			'Bob lost a recent game by not blocking a threat.',
	);
});

test('a block is asked for as a block, even by a player who is winning', async () => {
	const seats = {red: 'human', yellow: 'club'};
	const {goal, exercise} = (await mine(studentWith([played('41415171', {seats})]))).value;
	expect(await engine.score(exercise.board)).toBeGreaterThan(0);
	expect(goal).toBe('Red to move and block Yellow');
});

test('mistakes are found behind hundreds of games that have none left', async () => {
	const clean = played('1212121', {given: 7});
	const student = studentWith([...Array(300).fill(clean), played(unblocked)]);
	expect((await mine(student)).value.title).toBe('Your game, move 6');
});

test('a mistake from an older unfinished game counts as a hint in it', async () => {
	const unfinished = played(unblocked.slice(0, -1));
	const student = studentWith([played(''), unfinished]);
	await mine(student);
	expect(student.archive.countHint.mock.calls).toEqual([[unfinished]]);
});

const against = (level, more) => played(unblocked, {seats: {red: 'human', yellow: level}, ...more});
const results = {
	W: against('club'),
	L: played(unblocked),
	A: against('club', {aids: ['undo']}),
	O: against('casual'),
	U: played('44'),
};

test.each([
	['WWW', 'strong'],
	['WLWW', 'strong'],
	['WUOWLW', 'strong'],
	['WLLWW', undefined],
	['WAAW', undefined],
	['WOOO', undefined],
])('after %s against club, the suggestion is %s', (games, level) => {
	expect(
		levelToSuggest(
			{level: 'club', rules: standardRules},
			[...games].map(letter => results[letter]),
		),
	).toBe(level);
});

test('there is no level above perfect, and an endless history is not read', () => {
	function* endless(game) {
		for (;;) yield game;
	}

	expect(
		levelToSuggest({level: 'perfect', rules: standardRules}, endless(against('perfect'))),
	).toBeUndefined();
	expect(levelToSuggest({level: 'club', rules: standardRules}, endless(results.U))).toBeUndefined();
});
