import {useEffect, useState} from 'react';
import {messageOf} from '../../text/message.js';
import type {Binding} from '../shell/bindings.js';

/** Background work that reports what it has so far. */
export type Task<Value> = (signal: AbortSignal, report: (value: Value) => void) => Promise<unknown>;

export type TaskState<Value> = {
	readonly value?: Value | undefined;
	readonly failure?: string | undefined;
	readonly retry: () => void;
};

type Latest<Value> = {task?: Task<Value>; attempt?: number; value?: Value; failure?: string};

/**
 * Runs a memoised task, and cancels it when it is replaced or the screen goes.
 * What an earlier task reported is never shown for a later one.
 */
export function useTask<Value>(task: Task<Value> | undefined): TaskState<Value> {
	const [attempt, setAttempt] = useState(0);
	const [latest, setLatest] = useState<Latest<Value>>({});

	useEffect(() => {
		if (!task) return undefined;
		const controller = new AbortController();
		let report: Latest<Value> = {task, attempt};
		const update = (change: Latest<Value>): void => {
			report = {...report, ...change};
			if (!controller.signal.aborted) setLatest(report);
		};
		task(controller.signal, value => update({value})).catch((error: unknown) =>
			update({failure: messageOf(error)}),
		);
		return (): void => controller.abort();
	}, [task, attempt]);

	const isCurrent = latest.task === task && latest.attempt === attempt;
	const {value, failure}: Latest<Value> = isCurrent ? latest : {};
	return {value, failure, retry: (): void => setAttempt(attempt + 1)};
}

export const retryKey: Binding<{readonly task: TaskState<unknown>}> = {
	keys: ['e'],
	help: 'make the computer try again, if it has failed',
	isAllowed: ({task}) => task.failure !== undefined,
	run: ({task}) => task.retry(),
};

export function describeFailure({failure}: TaskState<unknown>): string | undefined {
	return failure && `The computer could not work that out. Press e to try again. (${failure})`;
}
