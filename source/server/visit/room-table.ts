import {type Match, startingColumn} from '../../match/match.js';
import {type Action, type Reduced, reduce} from '../../match/reducer.js';
import type {Table} from '../../match/table.js';
import {accept, refuse} from '../../rules/result.js';
import {createStore} from '../../state/store.js';
import type {Occupancy} from '../rooms/seating.js';

export type RoomTable = Table & {follow(match: Match): void};

/**
 * A room's match, as one screen has it. The cursor is that screen's own, so moving it costs nobody
 * else a frame, and the disk nothing. With no occupancy it is a watcher's, and takes no move.
 */
export function createRoomTable(match: Match, occupancy?: Occupancy): RoomTable {
	const start = startingColumn(match.game);
	const {getState, setState, subscribe} = createStore<Match>({
		...match,
		cursors: {red: start, yellow: start},
	});
	let followed: Match = match;

	function aim(column: number): Reduced {
		const aimed = reduce(getState(), {
			type: 'aim',
			by: occupancy ? [occupancy.colour] : [],
			column,
		});
		if (aimed.ok) setState(aimed.value);
		return aimed;
	}

	return {
		getState,
		subscribe,
		follow(next: Match): void {
			if (next === followed) return;
			const {cursors} = next.gameId === followed.gameId ? getState() : next;
			followed = next;
			setState({...next, cursors});
		},
		dispatch(action: Action): Reduced {
			if (action.type === 'aim') return aim(action.column);
			if (action.type !== 'drop' || !occupancy) return refuse('not-your-turn');
			const dropped = occupancy.act({type: 'drop', column: action.column});
			if (!dropped.ok) return refuse(dropped.reason === 'not-now' ? 'stale' : dropped.reason);
			aim(action.column);
			return accept(getState());
		},
	};
}
