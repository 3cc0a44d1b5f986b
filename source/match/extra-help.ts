// Lets a child play a parent: one side is asked before a move that throws the game away.
import {drop, type Game, gameOf, legalColumns, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {type Snapshot, turnOf} from './match.js';

const worth = {losesAtOnce: 0, allowsDoubleThreat: 1, goesOn: 2, winsAtOnce: 3} as const;

function nextBoards(game: Game): Game[] {
	return legalColumns(game).map(column => gameOf([...game.moves, column], game));
}

function canWinAtOnce(game: Game): boolean {
	return game.outcome === 'open' && readyThreats(game, moverOf(game)).length > 0;
}

/** Two threats side by side, or one on top of the other: whatever is played, the reply wins. */
function isDoubleThreat(game: Game): boolean {
	const isThreatened = readyThreats(game, opponentOf(moverOf(game))).length > 0;
	return game.outcome === 'open' && isThreatened && nextBoards(game).every(canWinAtOnce);
}

/** Undefined for a move that cannot be made. */
function worthOf(game: Game, column: number): number | undefined {
	const after = drop(game, column);
	if (!after.ok) return undefined;
	if (after.value.outcome === moverOf(game)) return worth.winsAtOnce;
	if (canWinAtOnce(after.value)) return worth.losesAtOnce;
	return nextBoards(after.value).some(isDoubleThreat) ? worth.allowsDoubleThreat : worth.goesOn;
}

/** The move passes up a win, or allows a win or a double threat when another move would not. */
export function shouldAsk(match: Snapshot, column: number): boolean {
	const {game, extraHelp} = match;
	const chosen = extraHelp && extraHelp === turnOf(match) ? worthOf(game, column) : undefined;
	return (
		chosen !== undefined && legalColumns(game).some(other => (worthOf(game, other) ?? 0) > chosen)
	);
}

/** It does not say what is wrong, so that the player looks for it. */
export function askIfSure(columnNumber: number): string {
	return `Are you sure about column ${columnNumber}?`;
}
