/** Runs a task later, and once, however often it is asked for meanwhile. */
export type InSpareTime = (task: () => void) => void;

/** A turn of the event loop that is shorter than this drew nothing for a player. */
const idleTurnMs: number = 0.5;

/** Of the time that players take, so that an overloaded server starves nobody. */
const share: number = 0.5;

/** Runs one task in each idle turn of the event loop, so a crowd costs a player about one frame. */
export function createSpareTime(): InSpareTime {
	const tasks = new Set<() => void>();
	let waitingSince: number | undefined;
	let earnedMs: number = 0;

	function awaitTurn(): void {
		if (waitingSince !== undefined || tasks.size === 0) return;
		waitingSince = performance.now();
		setImmediate(takeTurn);
	}

	async function runTasks(isIdle: boolean): Promise<void> {
		for (const task of tasks) {
			if (!isIdle && earnedMs <= 0) return;
			const began = performance.now();
			tasks.delete(task);
			task();
			// React draws in a microtask, and that is most of the work.
			await undefined;
			if (isIdle) return;
			earnedMs -= performance.now() - began;
		}

		earnedMs = Math.min(0, earnedMs);
	}

	function takeTurn(): void {
		const waited = performance.now() - (waitingSince ?? 0);
		earnedMs += waited * share;
		void runTasks(waited < idleTurnMs).finally(() => {
			waitingSince = undefined;
			awaitTurn();
		});
	}

	return (task: () => void): void => {
		tasks.add(task);
		awaitTurn();
	};
}
