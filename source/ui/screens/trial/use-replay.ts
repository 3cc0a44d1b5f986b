import {useEffect, useMemo, useState} from 'react';
import {type Game, rewind} from '../../../rules/game.js';
import {useView} from '../../runtime/view.js';

export type Replay = {
	/** The board so far. Undefined once it has caught up. */
	readonly game: Game | undefined;
	/** False if nothing may move on this screen, so that the moves must be given in words. */
	readonly isPlayed: boolean;
	readonly skip: () => void;
};

/** Milliseconds for each move. */
const moveTime: number = 170;

/** Plays the moves that led to a board, quickly, from the empty one. */
export function useReplay(board: Game, isWanted: boolean): Replay {
	const {settings, terminal} = useView();
	const [isPlayed] = useState(isWanted && settings.animation && !terminal.isSlow());
	const [discs, setDiscs] = useState(isPlayed ? 1 : Infinity);
	const game = useMemo(
		() => (discs < board.moves.length ? rewind(board, discs) : undefined),
		[board, discs],
	);
	useEffect(() => {
		const timer = game && setTimeout(() => setDiscs(game.moves.length + 1), moveTime);
		return (): void => clearTimeout(timer);
	}, [game]);
	return {game, isPlayed, skip: () => setDiscs(Infinity)};
}
