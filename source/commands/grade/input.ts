import {createReadStream} from 'node:fs';
import type {Position} from '../../bots/grade.js';
import {maxGameBytes, type ReadOptions} from '../../notation/reading.js';
import {gameOf} from '../../rules/game.js';
import {causeOf} from '../../storage/files.js';
import {type InputLine, readLines, tooLong} from '../../text/lines.js';
import {printable} from '../../text/printable.js';
import {CommandError} from '../process/output.js';
import {readLine} from '../solve/input.js';

const mostLines: number = 100_000;

/** A line that is no position is an error before the bot is asked anything. */
export async function readPositions(file: string, options: ReadOptions): Promise<Position[]> {
	const refusal = (reason: string): CommandError =>
		new CommandError(`Cannot read ${file === '-' ? 'the input' : printable(file)}: ${reason}`);
	const lines: InputLine[] = [];
	try {
		const stream = file === '-' ? process.stdin : createReadStream(file);
		for await (const line of readLines(stream, {maxBytes: maxGameBytes})) {
			if (lines.push(line) > mostLines || line === tooLong) break;
		}
	} catch (error) {
		throw refusal(causeOf(error));
	}

	if (lines.length > mostLines) throw refusal('it has over 100,000 lines; split it');
	const positions = lines.flatMap((line, index) => {
		if (line !== tooLong && line.trim() === '') return [];
		const problem = readLine(line, options);
		if (!problem.ok) throw refusal(`line ${index + 1}: ${problem.reason}`);
		// A bot knows only who started, and so the report calls that side Red.
		const {moves, rules} = problem.value.game;
		return [{game: gameOf(moves, {rules})}];
	});
	if (positions.length === 0) throw refusal('it has no positions; write one a line, such as 4453');
	return positions;
}
