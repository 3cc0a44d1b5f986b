import {useEffect, useState} from 'react';
import {type Game, lastDisc} from '../../../rules/game.js';
import {areSameRules} from '../../../rules/rules.js';
import {useView} from '../../runtime/view.js';

type Fall = {readonly game: Game; readonly row: number | undefined};

/** Milliseconds in each row from the top: the disc gathers speed. */
const rowTimes: readonly number[] = [55, 45, 36, 30, 26, 23, 21, 19];

function isNextMove(before: Game, after: Game): boolean {
	return (
		areSameRules(before.rules, after.rules) &&
		after.moves.length === before.moves.length + 1 &&
		before.moves.every((column, index) => after.moves[index] === column)
	);
}

function unlessLanded(game: Game, row: number): number | undefined {
	return row > (lastDisc(game)?.row ?? game.rules.rows) ? row : undefined;
}

/** The row that the newest disc is passing. The move is already made: nothing waits for this. */
export function useFall(game: Game): number | undefined {
	const {animation} = useView().settings;
	const [fall, setFall] = useState<Fall>({game, row: undefined});
	if (fall.game !== game) {
		const falls = animation && isNextMove(fall.game, game);
		setFall({game, row: falls ? unlessLanded(game, game.rules.rows - 1) : undefined});
	}

	useEffect(() => {
		const {game: falling, row} = fall;
		if (row === undefined) return undefined;
		const timer = setTimeout(
			() => setFall({game: falling, row: unlessLanded(falling, row - 1)}),
			rowTimes[falling.rules.rows - 1 - row],
		);
		return (): void => clearTimeout(timer);
	}, [fall]);

	return fall.row;
}
