import {useState} from 'react';
import {startingColumn} from '../../match/match.js';
import {type Game, landingRow, moverOf} from '../../rules/game.js';
import {useEveryKey} from '../shell/use-bindings.js';
import type {CursorControls} from './cursor-keys.js';

export type FreeCursor = CursorControls & {
	/** Why the last key did nothing. */
	readonly refusal: string | undefined;
};

/** A cursor for a board that is on no table. `onDrop` gets only legal columns. */
export function useCursor(
	game: Game,
	isShown: boolean,
	onDrop: (column: number) => void,
): FreeCursor {
	const [aimed, aim] = useState<number>();
	const [refusal, setRefusal] = useState<string>();
	useEveryKey(() => refusal && setRefusal(undefined));
	const isOpen = game.outcome === 'open';

	function drop(column: number): void {
		if (!isOpen) setRefusal('The game is over here.');
		else if (landingRow(game, column) === undefined) setRefusal(`Column ${column + 1} is full.`);
		else {
			aim(column);
			onDrop(column);
		}
	}

	const cursor = {column: aimed ?? startingColumn(game), colour: moverOf(game)};
	return {
		columns: game.rules.columns,
		cursor: isShown && isOpen ? cursor : undefined,
		aim,
		drop,
		refusal,
	};
}
