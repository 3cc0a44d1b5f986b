// What 10,000 past games cost: at start-up, on each move, and to open the history.
import {execFileSync} from 'node:child_process';
import {mkdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createRandom, pick, type Random} from '../../source/engine/levels/random.js';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {createTable} from '../../source/match/table.js';
import {type Game, gameOf, legalColumns, newGame} from '../../source/rules/game.js';
import {colours, players} from '../../source/rules/players.js';
import {formatGameFile} from '../../source/storage/game-file.js';
import {createStorage} from '../../source/storage/storage.js';
import {createHome, type Home} from '../harness/home.js';
import {cliPath, keys, type Pty, startPty} from '../harness/pty.js';
import {printMachine, printTable, timed} from './harness.js';
import {percentile} from './statistics.js';

const pastGames: number = 10_000;

/** Returns milliseconds. */
type Measure = (home: Home) => Promise<number>;

function finishedGame(random: Random): Game {
	let game: Game = newGame();
	while (game.outcome === 'open') game = gameOf([...game.moves, pick(legalColumns(game), random)]);
	return game;
}

function fillPast(home: Home): void {
	const random = createRandom(1);
	const folder = join(home.data, 'past');
	mkdirSync(folder, {recursive: true});
	for (let index = 0; index < pastGames; index++) {
		const seats = {red: 'human', yellow: pick(players, random)} as const;
		const [id, playedAt] = [`${index}.json`, new Date(Date.UTC(2020, 0, 1, index))];
		const game = {...freshSnapshot(seats), game: finishedGame(random), id, playedAt};
		writeFileSync(join(folder, id), formatGameFile(game));
	}
}

/** Carries on from the last game, as the command does, and returns a way to make and undo a move. */
function startSaving(home: Home): () => void {
	const storage = createStorage(home, () => new Date());
	const last = storage.lastGame();
	const table = createTable(last ?? freshSnapshot(twoHumans, gameOf([3, 3])));
	storage.autosave(table, last).saveNow();
	return (): void => {
		table.dispatch({type: 'drop', by: colours, column: 0});
		table.dispatch({type: 'undo'});
	};
}

async function untilShown(game: Pty, key: string, text: string): Promise<number> {
	const {ms} = await timed(() => {
		game.press(key);
		return game.waitFor(text);
	});
	return ms;
}

function inGame(measure: (game: Pty, startUpMs: number) => Promise<number>): Measure {
	return async (home: Home): Promise<number> => {
		const started = performance.now();
		const game = startPty(['--no-animation'], {home});
		try {
			await game.waitFor('Red to move');
			return await measure(game, performance.now() - started);
		} finally {
			await game.close();
		}
	};
}

const startUp: Measure = inGame(async (_, startUpMs) => startUpMs);

const move: Measure = inGame(async game => {
	const times: number[] = [];
	for (let index = 0; index < 10; index++) {
		times.push(await untilShown(game, '1', 'Yellow to move'));
		await untilShown(game, 'u', 'Red to move');
	}

	return percentile(times, 0.5);
});

const save: Measure = async home => {
	const moveAndUndo = startSaving(home);
	return (await timed(async () => moveAndUndo())).ms / 2;
};

const historyScreen: Measure = inGame(async game => {
	await untilShown(game, 'm', 'History');
	while (!/❯ History/.test(game.screen())) {
		const before = game.screen();
		game.press(keys.down);
		await game.waitFor(screen => screen !== before);
	}

	return untilShown(game, keys.enter, 'Unfinished');
});

const historyCommand: Measure = async ({env}) => {
	const options = {env, maxBuffer: 2 ** 24};
	return (await timed(async () => execFileSync(process.execPath, [cliPath, 'history'], options)))
		.ms;
};

const homes = [createHome(), createHome()] as const;

/** The two homes take turns to go first, so that a drift in the machine's speed favours neither. */
async function compare(what: string, runs: number, measure: Measure): Promise<string[]> {
	const times: [number[], number[]] = [[], []];
	for (let run = 0; run < runs; run++) {
		for (const index of run % 2 === 0 ? ([0, 1] as const) : ([1, 0] as const)) {
			times[index].push(await measure(homes[index]));
		}
	}

	const [none = 0, many = 0] = times.map(values => percentile(values, 0.5));
	const ratio = (many / none).toFixed(2);
	return [what, String(runs), `${none.toPrecision(3)} ms`, `${many.toPrecision(3)} ms`, ratio];
}

try {
	fillPast(homes[1]);
	for (const home of homes) startSaving(home);
	printMachine();
	printTable(
		['median', 'runs', 'no past games', '10,000 past games', 'ratio'],
		[
			await compare('start to first frame', 31, startUp),
			await compare('key to frame, for a move', 31, move),
			await compare('the save alone', 501, save),
			await compare('opening the history screen', 5, historyScreen),
			await compare('`connect-four history`, start to exit', 5, historyCommand),
		],
	);
} finally {
	for (const home of homes) home.remove();
}
