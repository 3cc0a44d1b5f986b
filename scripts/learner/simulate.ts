// How long a simulated learner takes to pass the exam. docs/maintainers/figures.md describes the learner.

import {parseArgs} from 'node:util';
import {remembering} from '../../source/coach/review.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {isClimbed} from '../../source/study/ladder/rungs.js';
import {createProgressStore} from '../../source/study/progress/progress-store.js';
import {dayAfter} from '../../source/study/progress/streak.js';
import {knowledgeOf} from '../../source/study/training/training-words.js';
import {printTable} from '../bench/harness.js';
import {engine as built} from '../harness/engine.js';
import {servicesWith} from '../harness/services.js';
import {createMind} from './mind.js';
import {sitDown} from './sitting.js';

const {values: flags} = parseArgs({
	options: {
		learners: {type: 'string', default: '3'},
		/** At 2, a new move fades twice as fast. */
		forgetfulness: {type: 'string', default: '1'},
		days: {type: 'string', default: '365'},
		/** Prints all that the learners read. */
		transcript: {type: 'boolean', default: false},
	},
});

const engine = remembering(built);

async function learn(seed: number): Promise<string[]> {
	const progress = createProgressStore();
	const mind = createMind(engine, createRandom(seed), Number(flags.forgetfulness));
	let [day, training, ladder, longest] = [0, 0, 0, 0];
	let allMet: number | undefined;
	const today = (): string => dayAfter('2030-01-01', day);
	for (; day < Number(flags.days) && !isClimbed(progress.getState(), 'exam'); day++) {
		const sitting = await sitDown(
			servicesWith({progress, engine, seed: seed * 1000 + day, today}),
			mind,
			day,
		);
		training += sitting.trainingSeconds;
		ladder += sitting.ladderSeconds;
		longest = Math.max(longest, sitting.trainingSeconds);
		const {known, all} = knowledgeOf(progress.getState(), 'red');
		if (known === all) allMet ??= day + 1;
		if (flags.transcript)
			console.log(`Day ${day + 1}, ${Math.round(sitting.trainingSeconds)} s\n${sitting.text}`);
	}

	const minutes = (seconds: number): string => (seconds / 60).toFixed(0);
	const passed = isClimbed(progress.getState(), 'exam') ? String(day) : `not in ${day}`;
	return [
		String(seed),
		String(allMet ?? '-'),
		passed,
		minutes(training),
		minutes(ladder),
		(training / day / 60).toFixed(1),
		minutes(longest),
	];
}

const rows: string[][] = [];
for (let seed = 1; seed <= Number(flags.learners); seed++) rows.push(await learn(seed));
printTable(
	[
		'simulated learner',
		"days to meet all Red's moves",
		'days to pass',
		'minutes of training',
		'of ladder and exam',
		'training a day',
		'longest',
	],
	rows,
);
