/** Runs a task later, and once, however often it is asked for meanwhile. */
export type InSpareTime = (task: () => void) => void;

/** Of the time that everything else has just taken, so that an overloaded server starves nobody. */
const share: number = 1 / 3;

/** As a rule one task a turn of the event loop, so that a crowd costs a player about one frame. */
export function createSpareTime(): InSpareTime {
	const tasks = new Set<() => void>();
	let waitingSince: number | undefined;

	function awaitTurn(): void {
		if (waitingSince !== undefined || tasks.size === 0) return;
		waitingSince = performance.now();
		setImmediate(takeTurn);
	}

	async function takeTurn(): Promise<void> {
		const now = performance.now();
		const until = now + (now - (waitingSince ?? now)) * share;
		try {
			for (const task of tasks) {
				tasks.delete(task);
				task();
				// React draws in a microtask, and that is most of the work.
				await undefined;
				if (performance.now() >= until) break;
			}
		} finally {
			waitingSince = undefined;
			awaitTurn();
		}
	}

	return (task: () => void): void => {
		tasks.add(task);
		awaitTurn();
	};
}
