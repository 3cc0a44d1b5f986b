// Shorthand for writing lessons. Moves are columns from 1, Red begins, and a1 is the bottom left.
import type {Mark, Remark} from '../../coach/remark.js';
import {columnLetters, parseMoves} from '../../notation/moves.js';
import {cellAt} from '../../rules/board.js';
import {gameOf, moverOf} from '../../rules/game.js';
import {type Colour, colourNames} from '../../rules/players.js';
import type {Exercise} from '../trial.js';
import type {Practice} from './lesson.js';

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

function marksAt(names: string | undefined, kind: Mark['kind'], colour: Colour): Mark[] {
	return (names?.split(' ') ?? []).map(name => {
		const cell = cellAt(columnLetters.indexOf(name.charAt(0)), Number(name.charAt(1)) - 1);
		return {cell, colour, kind};
	});
}

export function page({text, moves, red, yellow, shape, play, line}: Page): Remark {
	const board = gameOf(parseMoves(moves));
	const marks = [
		...marksAt(shape, 'played', moverOf(board)),
		...marksAt(play, 'better', moverOf(board)),
		...marksAt(red, 'threat', 'red'),
		...marksAt(yellow, 'threat', 'yellow'),
	];
	return {text, board, marks, line: line === undefined ? undefined : parseMoves(line)};
}

export function practice({ask, moves, answers, ...rest}: Task): Practice {
	const board = gameOf(parseMoves(moves));
	const prompt = `${colourNames[moverOf(board)]} to move. ${ask}`;
	return {prompt, exercise: {board, answers: parseMoves(answers), ...rest}};
}
