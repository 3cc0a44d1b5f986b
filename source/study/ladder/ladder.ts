// Won positions to win, from a few empty cells back to the empty board.

import {courseRules} from '../../course/position-id.js';
import {createRandom, pick, type Random} from '../../engine/levels/random.js';
import {parseMoves} from '../../notation/moves.js';
import {cellCountOf} from '../../rules/board.js';
import {type Game, gameOf, newGame} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {count} from '../../text/words.js';
import {afterBestDefence} from '../playing-out.js';
import type {Entry, ExerciseTask, List, Programme, ReportTask} from '../programme.js';
import type {Services} from '../services.js';
import type {Taught} from '../subject.js';
import {createExaminer} from './examiner.js';
import positions from './positions.json' with {type: 'json'};
import {
	climbId,
	coloursLeft,
	describeRung,
	isClimbed,
	nameOfRung,
	nextRung,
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
function exampleOf(rung: Rung): Game {
	return gameOf(parseMoves(rung === 'exam' ? '' : (positionsOf(rung, 'red')[0] ?? '')));
}

function rungTask(services: Services, rung: WonRung, colour: Colour, random: Random): ExerciseTask {
	const {progress, engine} = services;
	const name = colourNames[colour];
	return wonGameTask(services, {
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

function examTask(services: Services, random: Random, onPass: () => void): ExerciseTask {
	const {progress} = services;
	const run = (): number => winsInARow(progress.getState());
	return wonGameTask(services, {
		title: `The exam: game ${(run() % winsToPass) + 1} of ${winsToPass}`,
		note: `Win ${winsToPass} in a row`,
		prompt: `You are Red. Win ${winsToPass} games in a row. You start again from 0 after a mistake or a clue, or if you leave a game.`,
		cost: 'The exam will start again from 0 wins.',
		start: newGame(),
		defend: createExaminer(services.engine, random),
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

function describeTop(rung: Rung): ReportTask {
	const above = rungs[rungs.indexOf(rung) + 1];
	const paragraphs = above
		? [
				`You won as both colours, starting with ${nameOfRung(rung)}.`,
				`The next rung is ${nameOfRung(above).toLowerCase()}.`,
			]
		: [
				`You won ${winsToPass} games in a row from the empty board.`,
				"Now play Red against the computer's Perfect level, and beat it.",
			];
	return {
		kind: 'report',
		title: above ? 'Rung done' : 'You have passed the exam',
		paragraphs,
		options: [
			above && {label: 'Next rung', leadsTo: ['rung', {rung: above}]},
			{label: 'Back', leadsTo: 'back'},
		],
	};
}

/** It goes on until the rung is climbed. One that was climbed before is climbed again. */
export function* giveRung(services: Services, {rung}: Taught['rung']): Programme {
	const {getState} = services.progress;
	const {exams, climbed} = getState();
	const random = createRandom(services.seed, exams.length, climbed.length, rungs.indexOf(rung));
	if (rung === 'exam') {
		let hasPassed: boolean = false;
		const onPass = (): void => {
			hasPassed = true;
		};
		while (!hasPassed) yield examTask(services, random, onPass);
	} else if (isClimbed(getState(), rung)) {
		for (const colour of colours) yield rungTask(services, rung, colour, random);
	} else {
		for (const colour of coloursLeft(getState(), rung)) {
			while (coloursLeft(getState(), rung).includes(colour))
				yield rungTask(services, rung, colour, random);
		}
	}

	yield describeTop(rung);
}

export function* offerLadder(services: Services): Programme {
	function read(): List {
		const progress = services.progress.getState();
		const entries = rungs.map(
			(rung, index): Entry => ({
				label: nameOfRung(rung),
				// It goes by its number from the bottom, since a listener's digits are columns.
				keyword: rung === 'exam' ? rung : `rung ${index + 1}`,
				status: describeRung(progress, rung),
				note:
					rung === 'exam'
						? `Win ${winsToPass} games in a row from the empty board.`
						: `The board has only ${rung} holes left, and you can force a win. Do it once as Red, and once as Yellow.`,
				picture: {board: exampleOf(rung), marks: []},
				leadsTo: ['rung', {rung}],
			}),
		);
		return {
			title: 'Ladder',
			entries,
			suggested: entries[rungs.indexOf(nextRung(progress) ?? 'exam')],
		};
	}

	yield {kind: 'list', read, asksFor: "a rung's name"};
}
