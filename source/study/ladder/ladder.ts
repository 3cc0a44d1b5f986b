// Won positions to win, from a few empty cells back to the empty board.
import {createRandom, pick, type Random} from '../../engine/levels/random.js';
import {parseMoves} from '../../notation/moves.js';
import {cellCount} from '../../rules/board.js';
import {gameOf, newGame} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {count} from '../../text/words.js';
import {afterBestDefence} from '../playing-out.js';
import type {Student} from '../practice/student.js';
import type {Programme, Report, Task} from '../programme.js';
import {createExaminer} from './examiner.js';
import positions from './positions.json' with {type: 'json'};
import {
	climbId,
	coloursLeft,
	isClimbed,
	nameOfRung,
	type Rung,
	rungs,
	type WonRung,
	winsInARow,
	winsToPass,
} from './rungs.js';
import {wonGameTask} from './won-game.js';

export function positionsOf(rung: WonRung, colour: Colour): string[] {
	const discs = cellCount - rung + (colour === 'red' ? 0 : 1);
	return positions.filter(moves => moves.length === discs);
}

function rungTask(student: Student, rung: WonRung, colour: Colour, random: Random): Task {
	const {progress, engine} = student;
	const name = colourNames[colour];
	return wonGameTask(student, {
		title: `Win as ${name}`,
		note: `Ladder: ${nameOfRung(rung)}`,
		prompt: `You are ${name}, and you can win against the best defence. Any move that keeps the win is right.`,
		start: gameOf(parseMoves(pick(positionsOf(rung, colour), random))),
		defend: (board, request) => afterBestDefence(engine, board, random, request),
		onResult(isUnaided): void {
			if (isUnaided) progress.dispatch({type: 'climbed', id: climbId(rung, colour)});
		},
		describeEnd() {
			const [left] = coloursLeft(progress.getState(), rung);
			return [left ? `To finish this rung, win as ${colourNames[left]}.` : 'This rung is done.'];
		},
	});
}

function examTask(student: Student, random: Random, onResult: (isWon: boolean) => void): Task {
	const {progress} = student;
	const run = (): number => winsInARow(progress.getState());
	return wonGameTask(student, {
		title: 'The exam',
		note: `Win ${winsToPass} in a row`,
		prompt: `You are Red. Win from the empty board, with no slip and no help. You have ${count(run(), 'win')} in a row.`,
		start: newGame(),
		defend: createExaminer(student.engine, random),
		onResult(isWon): void {
			progress.dispatch({type: 'examined', isWon});
			if (run() >= winsToPass) progress.dispatch({type: 'climbed', id: 'exam'});
			onResult(isWon);
		},
		describeEnd: () => [
			run() > 0 ? `That is ${count(run(), 'win')} in a row.` : 'Your count starts again.',
		],
	});
}

function describeTop(rung: Rung): Report {
	if (rung === 'exam') {
		const praise = `You won ${winsToPass} games in a row from the empty board, against a defence that varies.`;
		return {
			title: 'You have passed the exam',
			paragraphs: [praise, 'Now play Red against the Perfect level.'],
		};
	}

	const next = rungs[rungs.indexOf(rung) + 1] ?? 'exam';
	const done = `You won as both colours, from ${nameOfRung(rung)}.`;
	return {title: 'Rung done', paragraphs: [done, `Next up: ${nameOfRung(next).toLowerCase()}.`]};
}

/** It goes on until the rung is climbed. One that was climbed before is climbed again. */
export function startRung(student: Student, rung: Rung): Programme {
	const {progress} = student;
	const {exams, climbed} = progress.getState();
	const random = createRandom(student.seed, exams.length, climbed.length, rungs.indexOf(rung));
	const wasClimbed = isClimbed(progress.getState(), rung);
	let games: number = 0;
	let wins: number = 0;

	function next(): Task | undefined {
		if (rung === 'exam') {
			if (wasClimbed ? wins >= winsToPass : isClimbed(progress.getState(), rung)) return undefined;
			return examTask(student, random, isWon => {
				wins = isWon ? wins + 1 : 0;
			});
		}

		const [colour] = wasClimbed ? colours.slice(games++) : coloursLeft(progress.getState(), rung);
		return colour && rungTask(student, rung, colour, random);
	}

	return {next: async () => next(), summary: () => describeTop(rung)};
}
