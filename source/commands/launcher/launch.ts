#!/usr/bin/env node
// This becomes dist/cli.js. It sees that this Node can run the command, and then loads it.
import nodeModule from 'node:module';
import {lackOfRoom} from './address-space.js';
import {tooOldNode} from './node-version.js';
import {isCramped, isRelaunched, relaunch} from './relaunch.js';

/** Kilobytes for the screen, on top of what Node has taken. The engine asks for its own. */
const roomToStart: number = 150_000;

function refuse(reason: string): void {
	process.stderr.write(`connect-four: ${reason}\n`);
	process.exitCode = 1;
}

function start(): void {
	// From 22.8, Node keeps what it compiles, and the next start is quicker.
	(nodeModule as {enableCompileCache?: () => void}).enableCompileCache?.();
	import(new URL('main.js', import.meta.url).href).catch((error: Error) =>
		refuse(`Its files are damaged (${error.message}). Install it again.`),
	);
}

function launchWithinLimit(): void {
	// A parent that waits for us can pass on every signal but SIGKILL.
	process.once('disconnect', () => process.kill(process.pid, 'SIGKILL')).channel?.unref();
	const lack = lackOfRoom('The game', roomToStart);
	if (lack) refuse(lack);
	else start();
}

const oldNode: string | undefined = tooOldNode();
if (oldNode) refuse(oldNode);
else if (!isCramped()) start();
else if (isRelaunched()) launchWithinLimit();
else relaunch(refuse);
