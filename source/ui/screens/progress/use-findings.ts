import {useMemo} from 'react';
import type {LevelRecord} from '../../../match/history.js';
import {type Causes, findCauses} from '../../../study/practice/costliest.js';
import {findRecords} from '../../../study/practice/own-games.js';
import type {Services} from '../../../study/services.js';
import {type Task, type TaskState, useTask} from '../../kit/use-task.js';

type SoFar = {readonly causes: Causes; readonly isComplete: boolean};

type Findings = {readonly records: TaskState<LevelRecord[]>; readonly losses: TaskState<SoFar>};

/** What the player's games show. It fills in while the keys work. */
export function useFindings(services: Services): Findings {
	const tally = useMemo(
		(): Task<LevelRecord[]> => (signal, report) => findRecords(services, {signal}).then(report),
		[services],
	);
	const review = useMemo(
		(): Task<SoFar> => async (signal, report) => {
			const onCauses = (causes: Causes): void => report({causes, isComplete: false});
			report({causes: await findCauses(services, {signal, onCauses}), isComplete: true});
		},
		[services],
	);
	return {records: useTask(tally), losses: useTask(review)};
}
