import {recordsOf} from '../../match/history.js';
import type {Snapshot} from '../../match/match.js';
import {type LevelName, levelNames} from '../../rules/players.js';

const needed = {wins: 3, games: 4} as const;

/** The four games are looked for among no more than these. */
const mostRead: number = 20;

/** The level above, after three unaided wins in the last four games against this one. */
export function levelToSuggest(
	level: LevelName,
	newest: Iterable<Snapshot>,
): LevelName | undefined {
	const wins: boolean[] = [];
	let read: number = 0;
	for (const played of newest) {
		const [record] = recordsOf([played]);
		if (record?.level === level) wins.push(record.unaided.won === 1);
		if (wins.length === needed.games || ++read === mostRead) break;
	}

	const hasEarned = wins.filter(Boolean).length >= needed.wins;
	return hasEarned ? levelNames[levelNames.indexOf(level) + 1] : undefined;
}
