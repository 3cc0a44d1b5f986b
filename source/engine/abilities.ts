// What the engine can do on a board. This file is light, so any command may load it at the start.
import {cellCountOf} from '../rules/board.js';
import {type LevelName, levelNames} from '../rules/players.js';
import {areSameRules, type Rules, standardRules} from '../rules/rules.js';

export type Abilities = {
	/** It solves every position soon enough to play by, so it never guesses. */
	readonly isExact: boolean;
	/** Weakest first. */
	readonly levels: readonly LevelName[];
	readonly strongest: LevelName;
};

/** `npm run bench exact` measures this. Three in a row is won early, and four columns branch little. */
function isSoonSolved(rules: Rules): boolean {
	if (rules.connect === 3 || rules.columns === 4) return true;
	return cellCountOf(rules) <= (rules.connect === 4 ? 30 : 25);
}

export function abilitiesOf(rules: Rules): Abilities {
	const isExact = areSameRules(rules, standardRules) || isSoonSolved(rules);
	const levels = levelNames.filter(level => isExact || level !== 'perfect');
	return {isExact, levels, strongest: isExact ? 'perfect' : 'master'};
}
