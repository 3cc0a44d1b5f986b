import {expect, test} from 'vitest';
import {readGame} from '../../source/notation/read-game.js';
import {generate, judge, picker} from './generate.js';

// Set TEXTS=30000 for a longer run.
const sampleSize = Number(process.env.TEXTS ?? 2000);

test('no generated text is misread, and most are read', {timeout: 120_000}, () => {
	const pick = picker(4);
	const judged = Array.from({length: sampleSize}, () => generate(pick)).map(sample => ({
		...sample,
		verdict: judge(sample, readGame(sample.text).value),
	}));
	const texts = verdict => judged.filter(each => each.verdict === verdict).map(({text}) => text);
	expect(texts('misread')).toEqual([]);
	expect(texts('right').length).toBeGreaterThan(0.7 * sampleSize);
});
