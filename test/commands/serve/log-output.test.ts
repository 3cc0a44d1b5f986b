import {expect, test} from 'vitest';
import {queuedOutput} from '../../../source/commands/serve/log-output.js';

const failure = code => Object.assign(new Error(code), {code});

test('a stalled reader later gets the lines in order, and is told how many did not fit', async () => {
	let isStalled = true;
	let read = '';
	const output = queuedOutput(async bytes => {
		if (isStalled) throw failure('EAGAIN');
		const taken = bytes.subarray(0, 100_000);
		read += taken;
		return taken.length;
	});
	const lines = Array.from({length: 1030}, (_, n) => `${String(n).padEnd(1023)}\n`);
	output.begin(lines[0]);
	for (const line of lines.slice(1)) output.write(line);
	isStalled = false;
	await expect.poll(() => read.endsWith('read\n')).toBe(true);
	expect(read).toBe(`${lines.slice(0, 1025).join('')}5 lines dropped: the log was not read\n`);
});

test('a line that cannot be written does not stop the next', async () => {
	const read = [];
	const output = queuedOutput(async bytes => {
		if (String(bytes) === 'one') throw failure('ENOSPC');
		read.push(String(bytes));
		return bytes.length;
	});
	output.begin('one');
	output.write('two');
	await output.flush();
	expect(read).toEqual(['two']);
});
