// Fairy-Stockfish as an opponent, over UCI. It must have been built with large boards.
import {spawn} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {createInterface} from 'node:readline';
import {cellCountOf} from '../../source/rules/board.js';
import {type Game, landingRow, legalColumns} from '../../source/rules/game.js';
import type {Rules} from '../../source/rules/rules.js';

export type Peer = {
	startGame(): Promise<void>;
	/** Also says how many plies deep it looked. */
	chooseMove(game: Game, ms: number): Promise<{column: number; depth: number}>;
	/** Throws unless it finds the same legal moves as our rules, and none in a finished game. */
	checkRules(game: Game): Promise<void>;
	close(): void;
};

/** Its own `cfour`, at another size. */
function variantOf(rules: Rules): string {
	const hands = ['P', 'p'].map(disc => disc.repeat(Math.ceil(cellCountOf(rules) / 2))).join('');
	const settings = {
		maxRank: rules.rows,
		maxFile: rules.columns,
		immobile: 'p',
		startFen: `${new Array(rules.rows).fill(rules.columns).join('/')}[${hands}] w - - 0 1`,
		pieceDrops: true,
		enclosingDrop: 'top',
		doubleStep: false,
		castling: false,
		stalemateValue: 'draw',
		immobilityIllegal: false,
		connectN: rules.connect,
		nMoveRule: 0,
	};
	return ['[sized]', ...Object.entries(settings).map(pair => pair.join(' = ')), ''].join('\n');
}

function dropAt(column: number, row: number): string {
	return `P@${String.fromCharCode(97 + column)}${row + 1}`;
}

function positionOf({moves}: Game): string {
	const rowOf = (nth: number): number =>
		moves.slice(0, nth).filter(earlier => earlier === moves[nth]).length;
	return `position startpos moves ${moves.map((column, nth) => dropAt(column, rowOf(nth))).join(' ')}`;
}

function legalDrops(game: Game): Map<string, number> {
	return new Map(
		legalColumns(game).map(column => [dropAt(column, landingRow(game, column) ?? 0), column]),
	);
}

export async function startFairyStockfish(program: string, rules: Rules): Promise<Peer> {
	const child = spawn(program, {stdio: ['pipe', 'pipe', 'inherit']});
	const lines = createInterface({input: child.stdout})[Symbol.asyncIterator]();

	/** Returns all that it prints, up to the line that starts with `last`. */
	async function ask(commands: readonly string[], last: string): Promise<string> {
		child.stdin.write(`${commands.join('\n')}\n`);
		for (let output = ''; ; ) {
			const {done, value} = await lines.next();
			if (done) throw new Error('The peer stopped.');
			output += `${value}\n`;
			if (value.startsWith(last)) return output;
		}
	}

	const folder = mkdtempSync(join(tmpdir(), 'connect-four-'));
	const variants = join(folder, 'variants.ini');
	writeFileSync(variants, variantOf(rules));
	const options = {VariantPath: variants, UCI_Variant: 'sized', Hash: 64};
	const settings = Object.entries(options).map(
		([name, value]) => `setoption name ${name} value ${value}`,
	);
	await ask(['uci', ...settings, 'isready'], 'readyok').finally(() =>
		rmSync(folder, {recursive: true}),
	);

	return {
		async startGame() {
			await ask(['ucinewgame', 'isready'], 'readyok');
		},

		async chooseMove(game, ms) {
			const output = await ask([positionOf(game), `go movetime ${Math.ceil(ms)}`], 'bestmove');
			const column = legalDrops(game).get(/^bestmove (\S+)/m.exec(output)?.[1] ?? '');
			if (column === undefined) throw new Error(`The peer's move is not legal:\n${output}`);
			return {column, depth: Number([...output.matchAll(/^info depth (\d+)/gm)].at(-1)?.[1])};
		},

		async checkRules(game) {
			const output = await ask([positionOf(game), 'go perft 1'], 'Nodes searched');
			const [theirs, ours] = [
				(output.match(/^P@\w+/gm) ?? []).sort(),
				[...legalDrops(game).keys()].sort(),
			];
			if (theirs.join() !== ours.join()) throw new Error(`The peer allows ${theirs}, not ${ours}.`);
		},

		close: () => child.stdin.end('quit\n'),
	};
}
