// Holds every committed puzzle against the solver and the coach, and counts the topics.
import {allPuzzles} from '../../source/study/puzzles/puzzle-set.js';
import {topics} from '../../source/study/puzzles/topics.js';
import {printTable} from '../bench/harness.js';
import {percentile} from '../bench/statistics.js';
import {engine} from '../harness/engine.js';
import {defectsOf} from './defects.js';

let unsound = 0;
for (const puzzle of allPuzzles()) {
	const defects = await defectsOf(engine, puzzle);
	for (const defect of defects) console.error(defect);
	if (defects.length > 0) unsound++;
}

printTable(
	['topic', 'puzzles', 'easiest', 'median', 'hardest'],
	topics.map(topic => {
		const difficulties = allPuzzles()
			.filter(puzzle => puzzle.topics.includes(topic))
			.map(({difficulty}) => difficulty);
		const spread = [0.5, 1].map(fraction => percentile(difficulties, fraction));
		return [topic, difficulties.length, Math.min(...difficulties), ...spread];
	}),
);
console.log(`${unsound} of ${allPuzzles().length} puzzles are unsound.`);
process.exitCode = unsound > 0 ? 1 : 0;
