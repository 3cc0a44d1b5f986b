// Lets a child play a parent: one side is asked before a move that throws the game away.
import {drop, type Game, legalColumns, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import {type Snapshot, turnOf} from './match.js';

const worth = {losesAtOnce: 0, goesOn: 1, winsAtOnce: 2} as const;

/** Undefined for a move that cannot be made. */
function worthOf(game: Game, column: number): number | undefined {
	const mover = moverOf(game);
	const after = drop(game, column);
	if (!after.ok) return undefined;
	if (after.value.outcome === mover) return worth.winsAtOnce;
	const isLost = readyThreats(after.value, opponentOf(mover)).length > 0;
	return isLost ? worth.losesAtOnce : worth.goesOn;
}

/** The move passes up a win, or lets the other side win at once when another move would not. */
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
