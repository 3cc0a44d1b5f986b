/** Runs a task later, and once, however often it is asked for meanwhile. */
export type InSpareTime = (task: () => void) => void;

/** One task a turn of the event loop, so that a crowd of onlookers costs a player one frame at most. */
export function createSpareTime(): InSpareTime {
	const tasks = new Set<() => void>();

	function runNext(): void {
		const [task] = tasks;
		if (!task) return;
		tasks.delete(task);
		if (tasks.size > 0) setImmediate(runNext);
		task();
	}

	return (task: () => void): void => {
		if (tasks.size === 0) setImmediate(runNext);
		tasks.add(task);
	};
}
