// Tunes the general kernel's networks. docs/maintainers/solver.md has the recipe.
import {appendFileSync, readFileSync, writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {createKernel} from '../../../source/engine/general/kernel.js';
import {createRandom} from '../../../source/engine/levels/random.js';
import {compileKernel} from '../../build-engine.js';
import {createCutoffSampler, formatCutoff, parseCutoff} from './cutoffs.js';
import {type Lesson, lessonOfCutoff, lessonOfProspect} from './lessons.js';
import {createSelfPlayer, formatProspect, parseProspect} from './self-play.js';
import {train} from './train.js';

const usage: string = `Usage:
  npm run data general-weights -- sample raters|judges FILE [--seconds N] [--seed N]
  npm run data general-weights -- train raters|judges FILE... [--lessons N] [--seed N]`;

const weightsFile: URL = new URL('../../../source/engine/general/weights.bin', import.meta.url);

const {values, positionals} = parseArgs({
	allowPositionals: true,
	options: {
		seconds: {type: 'string', default: '60'},
		lessons: {type: 'string', default: '1000000'},
		seed: {type: 'string', default: '1'},
	},
});
const random = createRandom(Number(values.seed));
const files = {code: await compileKernel({kernel: 'general'}), weights: readFileSync(weightsFile)};
const kernel = createKernel(files, {shouldStop: () => false});

type Subject = {
	/** Each call of the result gives a few more lines of samples. */
	startSampling(): Promise<() => string[]>;
	lessonOf(line: string): Lesson;
	readonly blocks: number;
	readonly weightDecay: number;
	readonly comesFirstInFile: boolean;
};

const subjects: Readonly<Record<string, Subject>> = {
	raters: {
		async startSampling() {
			const code = await compileKernel({kernel: 'general', tuning: true});
			const search = createCutoffSampler(files, {...files, code}, random);
			return () => search().map(formatCutoff);
		},
		lessonOf: line => lessonOfCutoff(kernel, parseCutoff(line)),
		blocks: kernel.raterBlocks.value,
		// Heavy on purpose: a smoother network plays more alike, and so meets more transpositions.
		weightDecay: 0.4,
		comesFirstInFile: true,
	},
	judges: {
		async startSampling() {
			const play = createSelfPlayer(files, random);
			return () => play().map(formatProspect);
		},
		lessonOf: line => lessonOfProspect(kernel, parseProspect(line)),
		blocks: kernel.judgeBlocks.value,
		weightDecay: 0.02,
		comesFirstInFile: false,
	},
};

async function sample({startSampling}: Subject, file: string): Promise<void> {
	const next = await startSampling();
	const deadline = Date.now() + Number(values.seconds) * 1000;
	while (Date.now() < deadline)
		appendFileSync(
			file,
			next()
				.map(line => `${line}\n`)
				.join(''),
		);
}

function retrain(subject: Subject, sampleFiles: readonly string[]): void {
	const lines = sampleFiles.flatMap(file => readFileSync(file, 'utf8').trimEnd().split('\n'));
	const lessons = lines.map(subject.lessonOf);
	const words = Array.from({length: kernel.networksOfEach.value}, (_, kind) => {
		const own = lessons.filter(lesson => lesson.kind === kind);
		const {words, error} = train(own, {...subject, lessons: Number(values.lessons), random});
		console.log(`network ${kind}: ${own.length} samples, mean error ${error.toFixed(4)}`);
		return words;
	}).flat();

	const weights = new Int16Array(
		kernel.memory.buffer,
		kernel.weights.value,
		kernel.weightBytes.value / 2,
	);
	weights.set(words, subject.comesFirstInFile ? 0 : weights.length - words.length);
	writeFileSync(weightsFile, weights);
}

const [command, name = '', file, ...moreFiles] = positionals;
const subject = subjects[name];
if (command === 'sample' && subject && file) await sample(subject, file);
else if (command === 'train' && subject && file) retrain(subject, [file, ...moreFiles]);
else {
	console.error(usage);
	process.exitCode = 2;
}
