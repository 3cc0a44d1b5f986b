import {abilitiesOf} from '../../engine/abilities.js';
import {formatRules} from '../../notation/rules-name.js';
import type {LevelName} from '../../rules/players.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';

export function levelOn(rules: Rules, asked: LevelName | 'strongest'): Result<LevelName, string> {
	const {levels, strongest} = abilitiesOf(rules);
	if (asked === 'strongest') return accept(strongest);
	if (levels.includes(asked)) return accept(asked);
	return refuse(
		`There is no ${asked} player on ${formatRules(rules)}. The strongest there is ${strongest}.`,
	);
}
