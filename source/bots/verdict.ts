import type {Tally} from '../match/history.js';
import type {LevelName} from '../rules/players.js';
import {capitalise} from '../text/words.js';
import {estimateOf} from './statistics.js';

/** "between Club and Strong". Only a score that is clear of its margin places a bot. */
export function verdictOn(games: ReadonlyMap<LevelName, Tally>): string | undefined {
	const levels = [...games].map(([level, tally]) => ({
		name: capitalise(level),
		...estimateOf(tally),
	}));
	const lastBeaten = levels.findLastIndex(({low}) => low > 0.5);
	const beaten = levels[lastBeaten]?.name;
	const above = levels.slice(lastBeaten + 1);
	const beater = above.find(({high}) => high < 0.5)?.name;
	const [close, ...alsoClose] = above.filter(({high}) => high >= 0.5);
	if (close && alsoClose.length === 0) return `about as strong as ${close.name}`;
	if (beaten && beater) return `between ${beaten} and ${beater}`;
	if (beaten) return `stronger than ${beaten}`;
	return beater && `weaker than ${beater}`;
}
