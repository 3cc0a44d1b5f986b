// coach.tsv was computed by a separate program, from the definitions in docs/maintainers/coach.md.

import {afterAll, expect, test} from 'vitest';
import {explainWin, summariseWin, winOf} from '../../source/coach/ending.js';
import {explainReason, explainWrongTry} from '../../source/coach/reason-words.js';
import {reviewGame} from '../../source/coach/review.js';
import {storyOf} from '../../source/coach/story.js';
import {reportAsText} from '../../source/commands/review/report.js';
import {findProof} from '../../source/engine/proofs/prove.js';
import {createWorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {formatCell} from '../../source/notation/moves.js';
import {readGame} from '../../source/notation/read-game.js';
import {gameOf} from '../../source/rules/game.js';
import {directory} from '../engine/built.js';
import {gameFrom, readFixture, readRows} from '../support/games.js';
import {expectSound, voices} from './remarks.js';

const engine = createWorkerEngine({directory});
afterAll(engine.close);

const storedScores = readFixture('coach-scores.txt').split('\n');
const games = readRows('coach.tsv').map(([moves, reasons, ending, cells], row) => {
	const scores = storedScores[row]
		.split(' ')
		.map(word => Array.from(word, score => (score === '.' ? null : score.charCodeAt(0) - 79)));
	return {moves, reasons, ending: `${ending} ${cells}`, scores};
});

/** Scores come from the store, and only the methods that pass `isUsed` are tried. */
const quickEngine = (scores, isUsed) => ({
	...engine,
	assessColumns: async ({moves}) => scores[moves.length],
	prove: async (game, claim) => findProof(game, {...claim, methods: claim.methods.filter(isUsed)}),
});

const labelsOf = review =>
	review.flatMap(({reason}, index) => (reason ? [`${index + 1}:${reason.kind}`] : []));

test('every reason is as labelled, by the methods that the labels know', async () => {
	expect(games).toHaveLength(100);
	for (const {moves, reasons, scores} of games) {
		const quick = quickEngine(scores, method => method === 'sequence' || method === 'follow-up');
		const labels = labelsOf(await reviewGame(quick, {game: gameFrom(moves)})).join(' ');
		expect(labels.replaceAll('missed-follow-up', 'deep') || '-', moves).toBe(reasons || '-');
	}
});

test('every ending is as labelled, and is told in one short line', () => {
	for (const {moves, ending} of games) {
		const win = winOf(gameFrom(moves));
		expect(win ? `${win.kind} ${win.cells.map(formatCell).join(' ')}` : '- -', moves).toBe(ending);
		for (const voice of win ? voices : []) {
			expect(summariseWin(win, voice).length).toBeLessThanOrEqual(55);
			expectSound(explainWin(win, voice));
		}
	}
});

test.each(games.filter((_, row) => row % 10 === 0))(
	'in $moves, the other methods replace only deep, and every word fits',
	async ({moves, reasons, scores}) => {
		const game = gameFrom(moves, 'yellow');
		const review = await reviewGame(quickEngine(scores, Boolean), {game});
		const added = /:(missed-follow-up|\w+-(trap|\w+-follow-up))/g;
		expect(
			labelsOf(review)
				.map(label => label.replace(added, ':deep'))
				.join(' '),
		).toBe(reasons);

		for (const voice of voices) {
			for (const {reason} of review.filter(ply => ply.reason)) {
				expectSound(explainReason(reason, voice));
				expectSound(explainWrongTry(reason, voice));
			}

			for (const {title, remark} of storyOf({game}, review, voice).parts) {
				expect(title.length).toBeLessThanOrEqual(24);
				expectSound(remark);
			}
		}

		expect(readGame(reportAsText({game}, review))).toEqual({ok: true, value: game});
		const late = moves.length - 3;
		expect(await engine.scoreColumns(gameOf(game.moves.slice(0, late)))).toEqual(scores[late]);
	},
);
