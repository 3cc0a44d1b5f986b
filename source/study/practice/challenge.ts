// A puzzle as it is put to a player, whether it comes from the set or from their own games.
import type {Reason} from '../../coach/reason.js';
import {phrasesFor, sentences} from '../../coach/voice.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import type {Day} from '../progress/streak.js';
import {exerciseOf, type Puzzle} from '../puzzles/puzzle.js';
import type {Exercise} from '../trial.js';

export type Source =
	| {readonly kind: 'set'; readonly puzzle: Puzzle; readonly day?: Day | undefined}
	| {readonly kind: 'mine'; readonly fingerprint: string; readonly setUp: number | undefined};

export type Challenge = {
	/** At most 24 characters. */
	readonly title: string;
	/** "Red to move and win". */
	readonly goal: string;
	/** The goal, and anything else that the player should know, in sentences. */
	readonly prompt: string;
	readonly exercise: Exercise;
	readonly source: Source;
};

const aims = {win: 'win', draw: 'not lose', loss: 'hold out'} as const;

function goalOf(board: Game, aim: string): string {
	return `${colourNames[moverOf(board)]} to move and ${aim}`;
}

export function puzzleChallenge(puzzle: Puzzle, day?: Day): Challenge {
	const exercise = exerciseOf(puzzle);
	const goal = goalOf(exercise.board, aims[puzzle.goal === 'win' ? 'win' : 'draw']);
	const title = `${day ? 'Daily puzzle' : 'Puzzle'} ${puzzle.id}`;
	return {title, goal, prompt: sentences(goal), exercise, source: {kind: 'set', puzzle, day}};
}

/** `isOwn` is false where a friend may have made the move, or it may have been given. */
export function mistakeChallenge(reason: Reason, source: Source, isOwn: boolean): Challenge {
	const {kind, board, ply, better} = reason;
	const say = phrasesFor({you: isOwn ? ply.mover : undefined});
	// Here a slower win would keep the result, but it is not the answer.
	const goal = goalOf(board, kind === 'missed-win' ? 'win at once' : aims[ply.before]);
	return {
		title: `Your game, move ${board.moves.length + 1}`,
		goal,
		prompt: sentences(goal, `${say.name(ply.mover)} played ${say.column(ply.column)}: find better`),
		exercise: {board, answers: better},
		source,
	};
}
