import {parseMoves} from '../notation/moves.js';
import {formatRules} from '../notation/rules-name.js';
import type {Moves} from '../rules/game.js';
import type {Rules} from '../rules/rules.js';
import stored from './head-starts.json' with {type: 'json'};

/** After these moves, whoever started is to move, and is proved to win. The games go round them in turn. */
export function headStartsOn(rules: Rules): Moves[] {
	const byBoard: Readonly<Record<string, string>> = stored;
	return (byBoard[formatRules(rules)] ?? '').split(' ').map(parseMoves);
}

export function headStartOn(rules: Rules, gameNumber: number): Moves {
	const all = headStartsOn(rules);
	return all[(gameNumber - 1) % all.length] ?? [];
}
