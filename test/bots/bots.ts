// Small bots, written into a home of their own.

import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {startBot} from '../../source/bots/bot.js';
import {launchOf} from '../../source/bots/launch.js';
import {temporaryHome} from '../support/command.js';
import {isWindows, needs} from '../support/programs.js';

export const leftmost = 'export default ({board}) => board.indexOf(0);';

export function homeWith(files) {
	const home = temporaryHome();
	for (const [name, text] of Object.entries(files)) {
		if (name.endsWith('.py')) needs('python3');
		writeFileSync(join(home.path, name), text);
	}

	return home;
}

/** A `.cjs` file is run as a command, and speaks for itself. */
export function botFrom(name, text, options = {}) {
	const path = join(homeWith({[name]: text, ...options.beside}).path, name);
	const typed = name.endsWith('.cjs') ? `"${process.execPath}" "${path}"` : path;
	const directory = new URL('../../dist/', import.meta.url);
	const launch = launchOf(typed, {directory, node: process.execPath, isWindows});
	const bot = startBot(`bot:${typed}`, launch.value, {name, seconds: 30, isWindows, ...options});
	onTestFinished(bot.stop);
	return bot;
}

/** A command that runs `body` for each line, with the number of discs as `step`. */
export function command(body) {
	return `require('readline').createInterface({input: process.stdin}).on('line', line => {
		const {step} = JSON.parse(line).observation;
		${body}
	});`;
}

export function isRunning(pid) {
	try {
		process.kill(pid, 0);
		// An orphan that nobody has reaped is dead too.
		return (
			process.platform !== 'linux' ||
			!/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, 'utf8'))
		);
	} catch {
		return false;
	}
}
