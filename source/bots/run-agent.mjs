// Runs a JavaScript agent's file as a command. Answers go to descriptor 3, so that the agent can print.
import {writeSync} from 'node:fs';
import {register} from 'node:module';
import {createInterface} from 'node:readline';
import {pathToFileURL} from 'node:url';
import {inspect} from 'node:util';

const cannotStart = 127;
const address = pathToFileURL(process.argv[2]).href;

/** Unless a package.json says otherwise, Node may take a .js file with `export` for CommonJS. */
function importAsModule() {
	const hook = `export const load = (url, context, next) =>
		next(url, url.endsWith('?module') ? {...context, format: 'module'} : context);`;
	register(`data:text/javascript,${encodeURIComponent(hook)}`);
	return import(`${address}?module`);
}

async function loadAgent() {
	const {default: agent} = await import(address).catch(error => {
		if (error instanceof SyntaxError) return importAsModule();
		throw error;
	});
	if (typeof agent !== 'function') throw new Error('its default export is not a function');
	return agent;
}

/** Leaves out Node's part of the stack, and this file's. */
function printError(error) {
	console.error(inspect(error).replace(/\n +at .*(?:node:|run-agent\.mjs).*|\?module/g, ''));
}

async function answer(agent, line) {
	const {observation, configuration} = JSON.parse(line);
	try {
		const column = await agent(observation, configuration);
		return inspect(column).replace(/\s+/g, ' ').slice(0, 100);
	} catch (error) {
		printError(error);
		return 'crashed';
	}
}

const agent = await loadAgent().catch(error => {
	printError(error);
	process.exit(cannotStart);
});
for await (const line of createInterface({input: process.stdin})) {
	writeSync(3, `${await answer(agent, line)}\n`);
}

// The agent may have left a timer running.
process.exit();
