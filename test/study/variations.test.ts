import fc from 'fast-check';
import {expect, test} from 'vitest';
import {
	isOnGame,
	movesOnBoard,
	sideLines,
	stepTo,
	switchLine,
	toGame,
	variationsOf,
	visit,
} from '../../source/study/variations.js';

test('a line forks from the game, forks again, and is left at the fork', () => {
	const lines = [
		[3, 0],
		[3, 0, 1],
		[3, 0, 2],
	].reduce(visit, variationsOf([3, 3, 4]));
	expect(sideLines(lines)).toEqual([
		[3, 0, 1],
		[3, 0, 2],
	]);
	expect(isOnGame(lines)).toBe(false);
	expect(movesOnBoard(switchLine(lines, -1))).toEqual([3, 0, 1]);
	expect(movesOnBoard(switchLine(lines, 1))).toEqual([3, 3]);
	expect(toGame(lines)).toMatchObject({line: [3, 3, 4], at: 1});
});

test("playing the game's own move starts no line, and a made-up order cannot be stepped into", () => {
	const lines = visit(variationsOf([3, 3, 4], 1), [3, 3]);
	expect([sideLines(lines), lines.line]).toEqual([[], [3, 3, 4]]);
	expect(stepTo(lines, 0).at).toBe(1);
});

test('no line is ever lost, and switching comes round to every one', () => {
	const line = fc.array(fc.nat(2), {maxLength: 5});
	fc.assert(
		fc.property(line, fc.array(line), (game, tried) => {
			let lines = tried.reduce(visit, variationsOf(game));
			const reached = [];
			for (let turn = 0; turn <= tried.length; turn++) {
				lines = switchLine(lines, 1);
				reached.push(lines.line.join(''));
			}

			for (const moves of [game, ...tried]) {
				expect(reached.some(each => each.startsWith(moves.join('')))).toBe(true);
			}
		}),
		{seed: 1},
	);
});
