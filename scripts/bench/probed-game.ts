// The built game on a pty, with a probe inside that says what it has used.
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as wait} from 'node:timers/promises';
import {fileURLToPath} from 'node:url';
import {keys} from '../harness/pty.js';
import {openWire, type Wire} from './wire.js';

export type Usage = {readonly cpuMs: number; readonly peakResident: number; readonly heap: number};

export const scratch: string = mkdtempSync(join(tmpdir(), 'connect-four-bench-'));
process.once('exit', () => rmSync(scratch, {recursive: true}));

const probe: string = fileURLToPath(new URL('terminal-probe.js', import.meta.url));
const probeFile: string = join(scratch, 'usage.json');

/** The last words of the first frame. */
export const ready: string = 'quit';
export const sweep: readonly string[] = [
	keys.right,
	keys.right,
	keys.left,
	keys.left,
	keys.left,
	keys.right,
];

export const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export async function using<Value>(
	wire: Wire,
	work: (wire: Wire) => Promise<Value>,
): Promise<Value> {
	try {
		return await work(wire);
	} finally {
		await wire.close();
	}
}

export async function openProbed(program: string, collects: boolean): Promise<Wire> {
	const env = {PROBE_FILE: probeFile, PROBE_COLLECTS: collects ? '1' : ''};
	const wire = openWire([...(collects ? ['--expose-gc'] : []), '--import', probe, program], {env});
	await wire.timeUntil(ready);
	await wire.exchange('', 500);
	return wire;
}

export async function usageOf({pid}: Wire): Promise<Usage> {
	rmSync(probeFile, {force: true});
	process.kill(pid, 'SIGURG');
	await wait(500);
	return JSON.parse(readFileSync(probeFile, 'utf8'));
}

/** Milliseconds to the first frame; with no program, to the end of `node -e 0`. */
export function timeStart(program?: string): Promise<number> {
	if (program === undefined) return using(openWire(['-e', '0']), wire => wire.timeUntil());
	return using(openWire([program]), wire => wire.timeUntil(ready));
}
