import {isColumn} from '../rules/board.js';
import {type DropRefusal, drop, gameOf, moverOf} from '../rules/game.js';
import {type Colour, opponentOf} from '../rules/players.js';
import {accept, type Result, refuse} from '../rules/result.js';
import type {Forfeit} from './ending.js';
import {type Match, matchFrom, nextGame, type Snapshot, turnOf, withAids} from './match.js';

export type Action =
	/** `by` names the colours that the sender controls. */
	| {readonly type: 'aim'; readonly by: readonly Colour[]; readonly column: number}
	| {
			readonly type: 'drop';
			readonly by: readonly Colour[];
			readonly column: number;
			/** The revision that the move was chosen at, if choosing took time. */
			readonly revision?: number;
	  }
	| {readonly type: 'undo' | 'redo' | 'rematch'}
	| {
			readonly type: 'forfeit';
			readonly loser: Colour;
			readonly reason: Forfeit['reason'];
			readonly revision?: number;
	  }
	| {readonly type: 'hint'; readonly revision: number}
	| {readonly type: 'open'; readonly snapshot: Snapshot};

export type Refusal =
	DropRefusal | 'not-your-turn' | 'stale' | 'nothing-to-undo' | 'nothing-to-redo' | 'game-not-over';

export type Reduced = Result<Match, Refusal>;

function aim(match: Match, by: readonly Colour[], column: number): Match {
	if (by.every(colour => match.cursors[colour] === column)) return match;
	const moved = Object.fromEntries(by.map(colour => [colour, column]));
	return {...match, cursors: {...match.cursors, ...moved}};
}

function dropDisc(match: Match, {by, column}: Action & {type: 'drop'}): Reduced {
	const turn = turnOf(match);
	if (!turn) return refuse('game-over');
	if (!by.includes(turn)) return refuse('not-your-turn');
	const dropped = drop(match.game, column);
	if (!dropped.ok) return dropped;
	const aimed = aim(match, by, column);
	// After an undo, a player may choose a move in place of one that was given.
	const given = match.given && Math.min(match.given, match.game.moves.length);
	return accept({...aimed, game: dropped.value, given, undone: [], revision: match.revision + 1});
}

function isHumansTurn({game, seats}: Match, discs: number): boolean {
	return seats[moverOf(game, discs)] === 'human';
}

/** Goes back or forward along the moves played and undone, until the board has `discs` discs. */
function travel(match: Match, discs: number): Match {
	const line = [...match.game.moves, ...match.undone];
	const game = gameOf(line.slice(0, discs), match.game);
	return {...match, game, undone: line.slice(discs), revision: match.revision + 1};
}

/** The number of discs at a human's last turn: the computer's replies go with what they answered. */
function undoTarget(match: Match): number | undefined {
	const discs = match.game.moves.length;
	if (match.forfeit) return undefined;
	return [discs - 1, discs - 2].find(
		earlier => earlier >= (match.setUp ?? 0) && isHumansTurn(match, earlier),
	);
}

export function canUndo(match: Match): boolean {
	return undoTarget(match) !== undefined;
}

export function canRedo(match: Match): boolean {
	return match.undone.length > 0 && !match.forfeit;
}

function undo(match: Match): Reduced {
	const target = undoTarget(match);
	if (target === undefined) return refuse('nothing-to-undo');
	return accept(withAids(travel(match, target), ['undo']));
}

function redo(match: Match): Reduced {
	if (!canRedo(match)) return refuse('nothing-to-redo');
	const next = match.game.moves.length + 1;
	return accept(travel(match, isHumansTurn(match, next) ? next : next + 1));
}

function forfeit(match: Match, ending: Forfeit): Reduced {
	if (!turnOf(match)) return refuse('game-over');
	return accept({...match, forfeit: ending, revision: match.revision + 1});
}

function open(match: Match, snapshot: Snapshot): Match {
	return {...matchFrom(snapshot), gameId: match.gameId + 1, revision: match.revision + 1};
}

function rematch(match: Match): Reduced {
	if (turnOf(match)) return refuse('game-not-over');
	return accept(open(match, nextGame(match)));
}

/** The one place that decides what is legal, for every way to play. */
export function reduce(match: Match, action: Action): Reduced {
	const revision = 'revision' in action ? action.revision : undefined;
	if (revision !== undefined && revision !== match.revision) return refuse('stale');
	switch (action.type) {
		case 'aim':
			if (!isColumn(match.game.rules, action.column)) return refuse('no-such-column');
			return accept(aim(match, action.by, action.column));
		case 'drop':
			return dropDisc(match, action);
		case 'undo':
			return undo(match);
		case 'redo':
			return redo(match);
		case 'rematch':
			return rematch(match);
		case 'forfeit':
			return forfeit(match, {winner: opponentOf(action.loser), reason: action.reason});
		case 'hint':
			return accept(withAids(match, ['hints']));
		case 'open':
			return accept(open(match, action.snapshot));
	}
}
