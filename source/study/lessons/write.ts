// Shorthand for writing lessons. Moves are columns from 1, Red begins, and a1 is the bottom left.

import {picture, pictureMarks} from '../../coach/picture.js';
import {type Mark, marksOf, type Remark} from '../../coach/remark.js';
import {createRandom} from '../../engine/levels/random.js';
import type {Terms as PlanTerms} from '../../engine/prover.js';
import {columnLetters, parseMoves} from '../../notation/moves.js';
import {cellAt} from '../../rules/board.js';
import {gameOf, moverOf} from '../../rules/game.js';
import {type Colour, colourNames} from '../../rules/players.js';
import {finishByPlan} from '../endings/finish.js';
import {guideFinish} from '../endings/finish-guide.js';
import type {Exercise} from '../trial.js';
import type {SetExercise} from './lesson.js';

/** Cells are written with spaces between them. */
type Page = {
	readonly text: string;
	readonly moves: string;
	/** Each side's threats. */
	readonly red?: string;
	readonly yellow?: string;
	/** Discs of the player to move, to pick out. */
	readonly shape?: string;
	/** Where the player to move is advised to play. */
	readonly play?: string;
	/** Holes that the player to move is to keep out of. */
	readonly crossed?: string;
	/** A win for the player to move, against the best defence. */
	readonly line?: string;
};

type Task = {
	/** It follows "Red to move." */
	readonly ask: string;
	readonly moves: string;
	/** Every first move that does the job, the one to advise first. */
	readonly answers: string;
} & Pick<Exercise, 'playsOut' | 'point'>;

/** A key column, and a pair's two cells. */
type Terms = {readonly key?: number; readonly pair?: string};

type PicturePage = Terms & {
	readonly text: string;
	/** The plan's owner made the last of them. */
	readonly moves: string;
	/** Whose four to pick out. */
	readonly four?: 'own' | 'theirs';
};

type PlanTask = Terms & {
	/** It follows "You are Red." */
	readonly ask?: string;
	readonly moves: string;
	readonly lead: string;
	/** A plan is found by the player, or told and played out, or played out after these moves of it. */
	readonly how: 'find' | 'told' | {readonly after: string};
};

function cellsAt(names: string | undefined): number[] {
	return (names?.split(' ') ?? []).map(name =>
		cellAt(columnLetters.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1),
	);
}

function marksAt(names: string | undefined, kind: Mark['kind'], colour: Colour): Mark[] {
	return marksOf(kind, colour, cellsAt(names));
}

function termsOf({key, pair}: Terms): PlanTerms {
	const [left, right = 0] = cellsAt(pair);
	return {key: key && key - 1, pair: left === undefined ? undefined : [left, right]};
}

export function picturePage({text, moves, four, ...terms}: PicturePage): Remark {
	const board = gameOf(parseMoves(moves));
	const seen = picture(board, termsOf(terms));
	const theirs = marksOf('line', moverOf(board), (four === 'theirs' && seen.theirs[0]) || []);
	return {
		text,
		board,
		marks: [...theirs, ...pictureMarks(four === 'own' ? seen : {...seen, line: undefined})],
	};
}

export function planPractice({ask, moves, lead, how, ...terms}: PlanTask): SetExercise {
	const start = gameOf(parseMoves(moves));
	const finish = finishByPlan(start, 'win', {lead: parseMoves(lead), ...termsOf(terms)});
	return ({engine, seed}) => {
		const guide = guideFinish(engine, finish, {
			preface: `You are ${colourNames[moverOf(start)]}. ${ask ?? ''}`.trim(),
			isTold: how === 'told',
			playsOut: how !== 'find',
			from: typeof how === 'object' ? gameOf(parseMoves(moves + how.after)) : undefined,
			random: createRandom(seed),
		});
		return {board: guide.opening.board, guide};
	};
}

export function page({text, moves, red, yellow, shape, play, crossed, line}: Page): Remark {
	const board = gameOf(parseMoves(moves));
	const marks = [
		...marksAt(shape, 'played', moverOf(board)),
		...marksAt(crossed, 'played', moverOf(board)),
		...marksAt(play, 'better', moverOf(board)),
		...marksAt(red, 'threat', 'red'),
		...marksAt(yellow, 'threat', 'yellow'),
	];
	return {text, board, marks, line: line === undefined ? undefined : parseMoves(line)};
}

export function practice({ask, moves, answers, ...rest}: Task): SetExercise {
	const board = gameOf(parseMoves(moves));
	const prompt = `${colourNames[moverOf(board)]} to move. ${ask}`;
	return () => ({board, prompt, answers: parseMoves(answers), ...rest});
}
