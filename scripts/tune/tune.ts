// Tunes the weights that order the kernel's moves. docs/maintainers/solver.md has the recipe.
import {appendFileSync, readFileSync, writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {createKernel} from '../../source/engine/classic/kernel.js';
import {createRandom, pick} from '../../source/engine/levels/random.js';
import {sum} from '../bench/statistics.js';
import {compileKernel} from '../build-engine.js';
import {createTeacher, mirrorSample} from './lesson.js';
import {createNetwork} from './network.js';
import {collectSamples, formatSample, parseSample} from './sample.js';

const usage: string = `Usage:
  npm run data weights -- sample FILE [--seconds N] [--discs N] [--most-nodes N] [--seed N]
  npm run data weights -- train FILE... [--lessons N] [--seed N]`;

const weightsFile: URL = new URL('../../source/engine/classic/weights.bin', import.meta.url);
const lessonsPerStep: number = 512;
const reports: number = 5;

const {values, positionals} = parseArgs({
	allowPositionals: true,
	options: {
		seconds: {type: 'string', default: '60'},
		discs: {type: 'string', default: '8'},
		'most-nodes': {type: 'string', default: '30000'},
		lessons: {type: 'string', default: '5000000'},
		seed: {type: 'string', default: '1'},
	},
});
const random = createRandom(Number(values.seed));

async function sample(file: string): Promise<void> {
	const sampling = {
		code: await compileKernel({tuning: true}),
		weights: readFileSync(weightsFile),
		discs: Number(values.discs),
		mostNodes: Number(values['most-nodes']),
		seconds: Number(values.seconds),
		random,
	};
	collectSamples(sampling, found => appendFileSync(file, `${formatSample(found)}\n`));
}

async function train(files: readonly string[]): Promise<void> {
	const kernel = createKernel(await compileKernel(), new Uint8Array());
	const teach = createTeacher(kernel);
	const network = createNetwork(kernel.featureCount.value, random);

	// Neighbouring lines come from one search, so the lines held out are taken in one piece.
	const lines = files.flatMap(file => readFileSync(file, 'utf8').trimEnd().split('\n'));
	const heldOut = lines.splice(-Math.ceil(lines.length / 50)).map(line => teach(parseSample(line)));
	console.log(`${lines.length} samples, and ${heldOut.length} held out`);

	const steps = reports * Math.ceil(Number(values.lessons) / lessonsPerStep / reports);
	for (let step = 1; step <= steps; step++) {
		for (let lesson = 0; lesson < lessonsPerStep; lesson++) {
			const drawn = parseSample(pick(lines, random));
			network.study(teach(random() < 0.5 ? drawn : mirrorSample(drawn)));
		}

		network.step(0.01 * (1 - step / steps));
		if (step % (steps / reports) === 0) {
			const regrets = heldOut.map(lesson => lesson.weight * network.regretOf(lesson));
			const regret = sum(regrets) / sum(heldOut.map(({weight}) => weight));
			console.log(`step ${step} of ${steps}: mean regret ${regret.toFixed(4)}`);
		}
	}

	writeFileSync(weightsFile, network.toBytes());
}

const [command, file, ...moreFiles] = positionals;
if (command === 'sample' && file) await sample(file);
else if (command === 'train' && file) await train([file, ...moreFiles]);
else {
	console.error(usage);
	process.exitCode = 2;
}
