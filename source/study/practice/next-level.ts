import {abilitiesOf} from '../../engine/abilities.js';
import {type LevelRecord, recordsOf} from '../../match/history.js';
import type {Snapshot} from '../../match/match.js';
import type {LevelName} from '../../rules/players.js';
import {areSameRules} from '../../rules/rules.js';

const needed = {wins: 3, games: 4} as const;

/** The four games are looked for among no more than these. */
const mostRead: number = 20;

/** The level above, after three unaided wins in the last four games against this one, on this board. */
export function levelToSuggest(
	{level, rules}: Pick<LevelRecord, 'level' | 'rules'>,
	newest: Iterable<Snapshot>,
): LevelName | undefined {
	const wins: boolean[] = [];
	let read: number = 0;
	for (const played of newest) {
		const [record] = recordsOf([played]);
		if (record?.level === level && areSameRules(record.rules, rules))
			wins.push(record.unaided.won === 1);
		if (wins.length === needed.games || ++read === mostRead) break;
	}

	const hasEarned = wins.filter(Boolean).length >= needed.wins;
	const {levels} = abilitiesOf(rules);
	return hasEarned ? levels[levels.indexOf(level) + 1] : undefined;
}
