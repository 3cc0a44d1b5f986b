// One run of a bot's program: a line in, and a line out.

import type {Readable} from 'node:stream';
import {setImmediate as afterInput, setTimeout as wait} from 'node:timers/promises';
import {stripVTControlCharacters} from 'node:util';
import {printable} from '../text/printable.js';
import type {Launch} from './launch.js';
import {spawnTree} from './spawn-tree.js';

export type End = {readonly kind: 'ended'; readonly how: string; readonly couldNotRun: boolean};
export type Reply =
	End | {readonly kind: 'line' | 'flood'; readonly text: string} | {readonly kind: 'silence'};

export type BotProcess = {
	ask(line: string, milliseconds: number): Promise<Reply>;
	/** The last lines that it has printed since it was asked, other than its answer. */
	lastWords(): Promise<string[]>;
	readonly ended: Promise<End>;
	/** It gets so long to finish by itself, once its input has ended. */
	stop(milliseconds: number): Promise<void>;
};

const longestAnswer: number = 1000;
const kept = {characters: 8000, lines: 8, width: 200} as const;
/** Milliseconds. Its errors come down another pipe than its answer. */
const errorsDelay: number = 5;
/** A shell gives these for a program that it cannot run, and so do the scripts that run agents. */
const cannotRun: readonly (number | null)[] = [126, 127];

export function startProcess(launch: Launch, isWindows: boolean): BotProcess {
	const {child, kill} = spawnTree(launch, isWindows);
	let answer = '';
	let errors = '';
	let hasBeenAsked = false;
	let end: End | undefined;
	let onNews = (): void => {};

	// Writing to a program that has ended fails, and its exit says more.
	for (const pipe of child.stdio) pipe?.on('error', () => {});
	for (const descriptor of [1, 2, 3]) {
		const pipe = child.stdio[descriptor] as Readable;
		pipe.setEncoding('utf8').on('data', (text: string) => {
			if (descriptor !== launch.answersOn) errors = (errors + text).slice(-kept.characters);
			else answer += text;
			if (answer.length > longestAnswer) pipe.destroy();
			onNews();
		});
	}

	const ended = new Promise<End>(resolve => {
		child.on('error', ({message}) => resolve({kind: 'ended', how: message, couldNotRun: true}));
		child.on('exit', (code, signal) => {
			const how = signal ? `it was ended by ${signal}` : `it ended with exit code ${code}`;
			resolve({kind: 'ended', how, couldNotRun: cannotRun.includes(code)});
		});
	}).then(async result => {
		kill();
		await wait(errorsDelay);
		end = result;
		onNews();
		return result;
	});

	function replySoFar(): Reply | undefined {
		const text = answer.trim();
		if (answer.length > longestAnswer || text.includes('\n')) return {kind: 'flood', text};
		return text !== '' && /\n\s*$/.test(answer) ? {kind: 'line', text} : end;
	}

	return {
		ended,
		async ask(line, milliseconds): Promise<Reply> {
			// A line that nobody asked for would be taken for the next answer.
			if (hasBeenAsked && answer.trim() !== '') return {kind: 'flood', text: answer.trim()};
			if (hasBeenAsked) errors = '';
			hasBeenAsked = true;
			child.stdin?.write(`${line}\n`);
			let timer: NodeJS.Timeout | undefined;
			await new Promise<void>(resolve => {
				onNews = (): void => replySoFar() && resolve();
				// If it was we who were held up, its answer is waiting to be read.
				timer = setTimeout(() => afterInput().then(resolve), milliseconds);
				onNews();
			});
			clearTimeout(timer);
			const reply = replySoFar() ?? {kind: 'silence'};
			answer = '';
			return reply;
		},
		async lastWords(): Promise<string[]> {
			await wait(errorsDelay);
			return stripVTControlCharacters(errors)
				.split(/[\r\n]/)
				.filter(line => line.trim() !== '')
				.slice(-kept.lines)
				.map(line => printable(line.replaceAll('\t', '  ').slice(0, kept.width)));
		},
		async stop(milliseconds): Promise<void> {
			child.stdin?.end();
			const timer = setTimeout(kill, milliseconds);
			await ended;
			clearTimeout(timer);
			for (const pipe of child.stdio) pipe?.destroy();
		},
	};
}
