// Won positions to win, from a few empty cells back to the empty board.

import {createRandom, pick, type Random} from '../../engine/levels/random.js';
import {parseMoves} from '../../notation/moves.js';
import {cellCountOf} from '../../rules/board.js';
import {type Game, gameOf, newGame} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {count} from '../../text/words.js';
import {courseRules} from '../course/position-id.js';
import {afterBestDefence} from '../playing-out.js';
import type {Student} from '../practice/student.js';
import type {ExerciseTask, Programme, Report} from '../programme.js';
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
	const discs = cellCountOf(courseRules) - rung + (colour === 'red' ? 0 : 1);
	return positions.filter(moves => moves.length === discs);
}

/** One of the boards that the rung may start from. */
export function exampleOf(rung: Rung): Game {
	return gameOf(parseMoves(rung === 'exam' ? '' : (positionsOf(rung, 'red')[0] ?? '')));
}

function rungTask(student: Student, rung: WonRung, colour: Colour, random: Random): ExerciseTask {
	const {progress, engine} = student;
	const name = colourNames[colour];
	return wonGameTask(student, {
		title: 'Find the win',
		note: `Ladder: ${nameOfRung(rung)}`,
		prompt: `You are ${name}, and you can force a win from here. The computer will defend as well as it can.`,
		cost: 'This game will not count for the ladder.',
		start: gameOf(parseMoves(pick(positionsOf(rung, colour), random))),
		defend: (board, request) => afterBestDefence(engine, board, random, request),
		onUnaidedWin: () => progress.dispatch({type: 'climbed', id: climbId(rung, colour)}),
		describeEnd() {
			const [left] = coloursLeft(progress.getState(), rung);
			return [left ? `To finish this rung, win as ${colourNames[left]}.` : 'This rung is done.'];
		},
	});
}

function examTask(student: Student, random: Random, onPass: () => void): ExerciseTask {
	const {progress} = student;
	const run = (): number => winsInARow(progress.getState());
	return wonGameTask(student, {
		title: `The exam: game ${(run() % winsToPass) + 1} of ${winsToPass}`,
		note: `Win ${winsToPass} in a row`,
		prompt: `You are Red. Win ${winsToPass} games in a row. You start again from 0 after a mistake or a clue, or if you leave a game.`,
		cost: 'The exam will start again from 0 wins.',
		start: newGame(),
		defend: createExaminer(student.engine, random),
		onBegin: () => progress.dispatch({type: 'exam-begun'}),
		onUnaidedWin(): void {
			progress.dispatch({type: 'exam-won'});
			if (run() % winsToPass === 0) {
				progress.dispatch({type: 'climbed', id: 'exam'});
				onPass();
			}
		},
		describeEnd: () => [
			run() > 0 ? `That is ${count(run(), 'win')} in a row.` : 'You start again from 0 wins.',
		],
	});
}

function describeTop(rung: Rung): Report {
	if (rung === 'exam') {
		const praise = `You won ${winsToPass} games in a row from the empty board.`;
		return {
			title: 'You have passed the exam',
			paragraphs: [praise, "Now play Red against the computer's Perfect level, and beat it."],
		};
	}

	const next = rungs[rungs.indexOf(rung) + 1] ?? 'exam';
	const done = `You won as both colours, starting with ${nameOfRung(rung)}.`;
	return {
		title: 'Rung done',
		paragraphs: [done, `The next rung is ${nameOfRung(next).toLowerCase()}.`],
	};
}

/** It goes on until the rung is climbed. One that was climbed before is climbed again. */
export function startRung(student: Student, rung: Rung): Programme {
	const {progress} = student;
	const {exams, climbed} = progress.getState();
	const random = createRandom(student.seed, exams.length, climbed.length, rungs.indexOf(rung));
	const wasClimbed = isClimbed(progress.getState(), rung);
	let games: number = 0;
	let hasPassed: boolean = false;

	function next(): ExerciseTask | undefined {
		if (rung === 'exam') {
			const onPass = (): void => {
				hasPassed = true;
			};
			return hasPassed ? undefined : examTask(student, random, onPass);
		}

		const [colour] = wasClimbed ? colours.slice(games++) : coloursLeft(progress.getState(), rung);
		return colour && rungTask(student, rung, colour, random);
	}

	return {next: async () => next(), summary: () => describeTop(rung)};
}
