import type {Match} from '../../match/match.js';
import type {Table} from '../../match/table.js';
import type {Colour} from '../../rules/players.js';

function looksTheSame(before: Match, after: Match, colour: Colour): boolean {
	return (Object.keys(after) as (keyof Match)[]).every(field =>
		field === 'cursors'
			? before.cursors[colour] === after.cursors[colour]
			: before[field] === after[field],
	);
}

/** A table as one seat sees it. The other's cursor does not show, so moving it costs no frame. */
export function seatView(table: Table, colour: Colour): Table {
	let seen: Match = table.getState();
	return {
		...table,
		getState(): Match {
			if (!looksTheSame(seen, table.getState(), colour)) seen = table.getState();
			return seen;
		},
	};
}
