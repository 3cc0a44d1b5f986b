// What the benchmarks and the tournament share.
import {cpus} from 'node:os';
import {fileURLToPath} from 'node:url';
import {createWorkerEngine, type WorkerEngine} from '../../source/engine/worker/worker-engine.js';
import {buildEngine} from '../build-engine.js';
import {percentile} from './statistics.js';

export const directory: URL = new URL('../../dist/', import.meta.url);

/** Brings the engine's files up to date, and returns a way to start engines from them. */
export async function prepareEngines(): Promise<() => WorkerEngine> {
	await buildEngine(fileURLToPath(directory));
	return () => createWorkerEngine({directory});
}

export async function timed<Value>(
	work: () => Promise<Value>,
): Promise<{value: Value; ms: number}> {
	const started = performance.now();
	const value = await work();
	return {value, ms: performance.now() - started};
}

/** A Markdown table, as the docs take it. */
export function printTable(header: readonly string[], rows: readonly (readonly unknown[])[]): void {
	for (const row of [header, header.map(() => '---'), ...rows])
		console.log(`| ${row.join(' | ')} |`);
	console.log();
}

export function printTimes(what: string, times: Iterable<[string, readonly number[]]>): void {
	const rows = [...times].map(([name, values]) => [
		name,
		values.length,
		...[0.5, 0.95, 0.99, 1].map(fraction => `${percentile(values, fraction).toFixed(1)} ms`),
	]);
	printTable([what, 'count', 'median', '95th percentile', '99th percentile', 'slowest'], rows);
}

export function printMachine(): void {
	console.log(`Node ${process.version} on ${cpus()[0]?.model}\n`);
}
