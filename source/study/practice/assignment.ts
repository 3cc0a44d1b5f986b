// A puzzle as it is put to a player, whether it comes from the set or from their own games.
import type {Reason} from '../../coach/reason.js';
import {sentences} from '../../coach/voice.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {shorten} from '../../text/fit.js';
import type {Day} from '../progress/streak.js';
import {exerciseOf, type Puzzle} from '../puzzles/puzzle.js';
import type {Exercise} from '../trial.js';

export type Source =
	| {readonly kind: 'set'; readonly puzzle: Puzzle; readonly day?: Day | undefined}
	| {
			readonly kind: 'mine';
			/** What `--mine` knows it by. One that comes back in training has none. */
			readonly fingerprint?: string | undefined;
			/** Its card, unless it may have been the mistake of someone else at the keyboard. */
			readonly cardId?: string | undefined;
			readonly setUp?: number | undefined;
	  };

export type Assignment = {
	/** At most 24 characters. */
	readonly title: string;
	/** "Red to move and win". */
	readonly goal: string;
	/** The goal, and anything else that the player should know, in sentences. */
	readonly prompt: string;
	readonly exercise: Exercise;
	readonly source: Source;
};

const aims = {win: 'win', draw: 'not lose', loss: 'last longer'} as const;

function goalOf(board: Game, aim: string): string {
	return `${colourNames[moverOf(board)]} to move and ${aim}`;
}

export function puzzleAssignment(puzzle: Puzzle, day?: Day): Assignment {
	const exercise = exerciseOf(puzzle);
	const goal = goalOf(exercise.board, aims[puzzle.goal === 'win' ? 'win' : 'draw']);
	const title = `${day ? 'Daily puzzle' : 'Puzzle'} ${puzzle.id}`;
	return {title, goal, prompt: sentences(goal), exercise, source: {kind: 'set', puzzle, day}};
}

/** Only a win that the coach can show is asked for as a win. */
function aimOf({kind, ply}: Reason): string {
	if (kind === 'missed-win') return 'win at once';
	if (kind === 'missed-block') return `block ${colourNames[opponentOf(ply.mover)]}`;
	return ply.before === 'win' && !kind.startsWith('missed-')
		? 'stay on course to win'
		: aims[ply.before ?? 'loss'];
}

/** `player` made the move, where two people shared the keyboard. */
export function mistakeAssignment(reason: Reason, source: Source, player?: string): Assignment {
	const {board, ply, better} = reason;
	const goal = goalOf(board, aimOf(reason));
	const move = board.moves.length + 1;
	return {
		title: player ? `Move ${move}, by ${shorten(player, 12)}` : `Your game, move ${move}`,
		goal,
		prompt: `${goal}. ${player ?? 'You'} played column ${ply.column + 1}. Find a better move.`,
		exercise: {board, answers: better},
		source,
	};
}
