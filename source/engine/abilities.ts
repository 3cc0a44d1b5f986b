// What the engine can do on a board. This file is light, so any command may load it at the start.
import {type LevelName, levelNames} from '../rules/players.js';
import {areSameRules, type Rules, standardRules} from '../rules/rules.js';

export type Abilities = {
	/** It solves every position soon enough to play by, so it never guesses. */
	readonly isExact: boolean;
	/** Weakest first. */
	readonly levels: readonly LevelName[];
	readonly strongest: LevelName;
};

export function abilitiesOf(rules: Rules): Abilities {
	const isExact = areSameRules(rules, standardRules);
	const levels = levelNames.filter(level => isExact || level !== 'perfect');
	return {isExact, levels, strongest: isExact ? 'perfect' : 'master'};
}
