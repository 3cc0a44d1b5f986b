// Our own share of a default grade. A random bot has the most mistakes to explain, and a perfect one
// plays the most games.
import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createHome} from '../harness/home.js';
import {cliPath} from '../harness/pty.js';
import {directory, printMachine, printTable, timed} from './harness.js';

const bots: Readonly<Record<string, string>> = {
	random: `export default ({board}) => {
		const open = [0, 1, 2, 3, 4, 5, 6].filter(column => board[column] === 0);
		return open[Math.floor(Math.random() * open.length)];
	};`,
	perfect: `import {chooseMove} from '${new URL('index.js', directory)}';
		export default async ({board}) => (await chooseMove(JSON.stringify({board}), {seed: 1})) - 1;`,
};
const reportMemory: string = `data:text/javascript,
	process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

const home = createHome();
const rows: unknown[][] = [];
for (const [name, code] of Object.entries(bots)) {
	const file = join(home.path, `${name}.mjs`);
	writeFileSync(file, code);
	const command = ['--import', reportMemory, cliPath, 'grade', file, '--json', '--seconds', '10'];
	const {value, ms} = await timed(async () =>
		spawnSync(process.execPath, command, {env: home.env, encoding: 'utf8'}),
	);
	const {verdict, seconds} = JSON.parse(value.stdout);
	const megabytes = (Number(value.stderr) * 1024) / 1e6;
	rows.push([
		name,
		verdict,
		`${(ms / 1000 - seconds.total).toFixed(1)} s`,
		`${megabytes.toFixed(0)} MB`,
	]);
}

home.remove();
printMachine();
printTable(['bot', 'verdict', 'our time', 'our peak resident'], rows);
