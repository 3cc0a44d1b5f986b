import {useMemo, useSyncExternalStore} from 'react';
import type {Match} from '../../../match/match.js';
import type {Table} from '../../../match/table.js';

function isSameButForCursors(before: Match, after: Match): boolean {
	const names = Object.keys(after) as (keyof Match)[];
	return (
		names.length === Object.keys(before).length &&
		names.every(name => name === 'cursors' || before[name] === after[name])
	);
}

/** A table's match. Most keys only move a cursor, and that renders nothing here. */
export function useMatch(table: Table): Match {
	const getLastChanged = useMemo(() => {
		let last: Match = table.getState();
		return (): Match => {
			const now = table.getState();
			if (now !== last && !isSameButForCursors(last, now)) last = now;
			return last;
		};
	}, [table]);
	useSyncExternalStore(table.subscribe, getLastChanged);
	return table.getState();
}
