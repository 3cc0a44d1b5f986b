// How many days a scripted learner needs to meet Red's course, with one sitting a day.
// Usage: npm run bench learner -- [--learners N] [--forgets SHARE] [--yellow] [--each-day]
import {parseArgs} from 'node:util';
import {remembering} from '../../source/coach/review.js';
import {createRandom} from '../../source/engine/levels/random.js';
import {dayAfter} from '../../source/study/progress/days.js';
import {effortOn} from '../../source/study/progress/progress.js';
import {finishingDay} from '../../source/study/training/outlook.js';
import {giveTraining} from '../../source/study/training/training.js';
import {knowledgeOf} from '../../source/study/training/training-words.js';
import {printTable} from '../bench/harness.js';
import {sum} from '../bench/statistics.js';
import {engine as built} from '../harness/engine.js';
import {servicesWith} from '../harness/services.js';
import {workThrough} from './learner.js';

const {values: flags} = parseArgs({
	options: {
		learners: {type: 'string', default: '5'},
		forgets: {type: 'string', default: '0.1'},
		yellow: {type: 'boolean', default: false},
		'each-day': {type: 'boolean', default: false},
	},
});

const engine = remembering(built);
const mostDays: number = 365;

async function simulate(seed: number): Promise<number[]> {
	const moves: number[] = [];
	const today = (): string => dayAfter('2030-01-01', moves.length);
	const services = servicesWith({engine, seed, today});
	const {getState, dispatch} = services.progress;
	const random = createRandom(seed);
	if (flags.yellow) dispatch({type: 'yellow-chosen'});
	for (let red = knowledgeOf(getState(), 'red'); red.known < red.all && moves.length < mostDays; ) {
		const played = await workThrough(
			engine,
			giveTraining(services, {}),
			() => random() < Number(flags.forgets),
		);
		red = knowledgeOf(getState(), 'red');
		const {shown, games, endings} = effortOn(getState(), today());
		if (flags['each-day']) {
			const done = `${played} moves, ${shown} new, ${games} games, ${endings} endings`;
			console.log(`${today()}: ${done}; to finish by ${finishingDay(getState(), today())}`);
		}

		moves.push(played);
	}

	return [seed, moves.length, Math.round(sum(moves) / moves.length), Math.max(...moves)];
}

const rows: number[][] = [];
for (let seed = 1; seed <= Number(flags.learners); seed++) rows.push(await simulate(seed));
printTable(['learner', 'days', 'moves a day', 'most in a day'], rows);
