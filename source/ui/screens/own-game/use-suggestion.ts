import {useMemo} from 'react';
import {courseRules} from '../../../course/position-id.js';
import {recordsOf} from '../../../match/history.js';
import {humansOf, type Match, type Snapshot} from '../../../match/match.js';
import type {LevelName} from '../../../rules/players.js';
import {areSameRules} from '../../../rules/rules.js';
import type {Archive} from '../../../study/services.js';
import {capitalise} from '../../../text/words.js';
import {type Task, useTask} from '../../kit/use-task.js';

/** The next level, and the terms for a match against it. */
type Suggestion = {readonly note: string; readonly terms: Snapshot};

/** After an unaided win it looks at the last few games, once the win is on the screen. */
export function useSuggestion(match: Match, archive: Archive): Suggestion | undefined {
	const [record] = recordsOf([match]);
	const beaten = record?.unaided.won ? record.level : undefined;
	const {rules} = match.game;
	const work = useMemo((): Task<LevelName | undefined> | undefined => {
		if (!beaten) return undefined;
		return async (_, report) => {
			const {levelToSuggest} = await import('../../../study/practice/next-level.js');
			report(levelToSuggest({level: beaten, rules}, archive.pastGames()));
		};
	}, [beaten, rules, archive]);

	const level = useTask(work).value;
	const [own = 'red'] = humansOf(match.seats);
	return (
		level && {
			// Nobody beats Perfect without the course.
			note:
				level === 'perfect' && areSameRules(rules, courseRules)
					? 'Ready for more? Press i, and try the ladder.'
					: `Ready for ${capitalise(level)}? Press c.`,
			terms: {...match, seats: {red: level, yellow: level, [own]: 'human'}},
		}
	);
}
